"""One guess in detail: what it missed, and what would have been better."""

from codebreaker.core.coach.clues.reasoner import Clue
from codebreaker.core.coach.clues.terms import technique_name
from codebreaker.core.coach.habits import Move, habit_of
from codebreaker.core.coach.prices.hint import Split
from codebreaker.core.coach.prices.price import Turn
from codebreaker.core.coach.takeaway import key_mistake, own_count
from codebreaker.core.compat import remember
from codebreaker.core.features.review import words
from codebreaker.core.features.review.actions import Review
from codebreaker.core.features.review.words import split_in_words
from codebreaker.core.features.shared.clue_view import explanation, test_hooks
from codebreaker.core.game.game import Game
from codebreaker.core.html import NOTHING, Html, html, when
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import small_code, small_pegs

_DIGIT_WIDTH = 35  # in thousandths of the narrowest bar


def detail(t: Translator, review: Review, index: int) -> Html:
    before = review.turns[index - 1].listed if index else ()
    luck = review.story.luck_by_turn[index].rounded(10) if review.story else 0
    clue = dict(review.clues).get(index)
    is_takeaway = bool(review.story) and key_mistake(review.game, review.turns) == index
    return _detail(t, review.game, index, review.turns[index], before, luck, clue, is_takeaway)


@remember(32)
def _detail(
    t: Translator,
    game: Game,
    index: int,
    turn: Turn,
    before: tuple[str, ...],
    luck: int,
    clue: Clue | None,
    is_takeaway: bool,
) -> Html:
    """One point with its picture, and under Details all else that there is to say."""
    said = "" if is_takeaway else words.choice(t, game, index, turn)  # It stands above.
    point = [html("<p>{said}</p>", said=said)]
    move = Move(rows=game.rows[:index], price=turn)
    habit, is_faulted = habit_of(move), turn.is_costly and index < own_count(game)
    is_against = is_faulted and habit and habit.shows_row and move.row_against
    if is_against:
        point.append(_ruled_out(t, game, move))
    parts = [html("<p>{said}</p>", said=words.outcome(t, turn, luck))]
    if is_faulted:
        (parts if is_against and turn.codes > 2 and not turn.is_last else point).append(
            _better(t, game, turn)
        )
    if turn.codes > 2:
        parts.append(listed_codes(t, game.mode, t("Possible before this guess:"), before))
    if is_faulted and not turn.is_last and _sizes(turn.played) != _sizes(turn.better):
        parts.append(_splits(t, game, turn))
    if clue:
        parts.append(
            html(
                '<div class="missed" data-testid="missed-clue"{hooks}><b>{title}</b>{reason}</div>',
                hooks=test_hooks(clue),
                title=t(
                    "A clue that it went against: {name}",
                    name=technique_name(t, clue.technique, game.mode.as_digits),
                ),
                reason=explanation(t, game.mode, clue),
            )
        )
    if not any(part.markup not in ("", "<p></p>") for part in parts):
        return html('<div class="detail">{point}</div>', point=point)
    return html(
        '<div class="detail">{point}<details><summary>{name}</summary>{parts}</details></div>',
        point=point,
        name=t("Details"),
        parts=parts,
    )


def _sizes(split: Split) -> list[int]:
    return sorted([size for _, size in split.classes])


def listed_codes(t: Translator, mode: Mode, label: str, codes: tuple[str, ...]) -> Html:
    if not codes:
        return NOTHING
    return html(
        '<p class="codes" data-testid="codes-left" data-codes="{text}"><span>{label}</span> '
        "{codes}</p>",
        text=",".join(codes),
        label=label,
        codes=[small_code(t, mode, code) for code in codes],
    )


def _ruled_out(t: Translator, game: Game, move: Move) -> Html:
    """The first row that the guess contradicts, with the pegs that it got and would have got."""
    index, mode = move.row_against - 1, game.mode
    code, got = game.rows[index]
    return html(
        '<div class="ruled-out" data-testid="ruled-out" data-row="{number}">'
        "<dl><div><dt>{row}</dt><dd>{code}</dd></div><div><dt>{did}</dt><dd>{got}</dd></div>"
        "<div><dt>{would}</dt><dd>{other}</dd></div></dl></div>",
        number=index + 1,
        row=t("Row {number}", number=index + 1),
        code=small_code(t, mode, code),
        did=t("It got"),
        got=small_pegs(t, mode, got),
        would=t("If this were the secret"),
        other=small_pegs(t, mode, feedback(move.guess, code)),
    )


def _better(t: Translator, game: Game, turn: Turn) -> Html:
    if turn.codes == 1:
        return listed_codes(t, game.mode, t("The only code left:"), (turn.better.guess,))
    if turn.is_last:
        label = t("This one could have won:")
    elif turn.missed_certain_win:
        label = t("This one wins for certain:")
    else:
        label = t("Better:") if turn.exact else t("Likely better:")
    return better_guess(t, game.mode, label, turn.better.guess)


def better_guess(t: Translator, mode: Mode, label: str, guess: str) -> Html:
    return html(
        '<p class="codes" data-testid="better" data-code="{guess}"><span>{label}</span> {code}</p>',
        guess=guess,
        label=label,
        code=small_code(t, mode, guess),
    )


def _splits(t: Translator, game: Game, turn: Turn) -> Html:
    label = t("Better") if turn.exact else t("Likely better")
    return html(
        '<div class="splits" data-testid="splits">{yours}{better}<p>{why}</p>'
        "<small>{legend}</small></div>",
        yours=split_picture(t, game, t("Yours"), turn.played),
        better=split_picture(t, game, label, turn.better),
        why=words.why_better(t, turn),
        legend=t("A group is the codes that give one answer. The filled one holds the secret."),
    )


def split_picture(t: Translator, game: Game, label: str, split: Split) -> Html:
    real, codes = feedback(game.secret, split.guess), split.codes
    pieces, start = [], 0
    for size, pegs in sorted([(size, pegs) for pegs, size in split.classes], reverse=True):
        left, right = 1000 * start // codes, 1000 * (start + size) // codes
        caption = t.number(size)
        has_room = right - left > _DIGIT_WIDTH * len(caption) + 15
        pieces.append(_piece(left, right, caption if has_room else "", pegs == real))
        start += size
    return html(
        '<figure><figcaption class="codes"><b>{label}</b> {code} <span>{words}</span></figcaption>'
        '<svg class="split" aria-hidden="true">{pieces}</svg></figure>',
        label=label,
        code=small_code(t, game.mode, split.guess),
        words=split_in_words(t, split),
        pieces=pieces,
    )


def _piece(left: int, right: int, caption: str, is_real: bool) -> Html:
    return html(
        '<g class="piece{real}"><rect x="{left}%" width="{width}%" height="100%" rx="3"/>'
        '<text x="{middle}%" y="17">{caption}</text></g>',
        real=when(is_real, "real"),
        left=_tenths(left),
        width=_tenths(max(right - left, 4)),
        middle=_tenths((left + right) // 2),
        caption=caption,
    )


def _tenths(amount: int) -> str:
    return f"{amount // 10}.{amount % 10}"
