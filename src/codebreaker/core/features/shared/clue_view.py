"""A clue as the page draws it, in a game, a solution or a review."""

from codebreaker.core.coach.clues.finder import Solution
from codebreaker.core.coach.clues.reasoner import Clue
from codebreaker.core.coach.clues.sentences import Sentences, sentences, would_give
from codebreaker.core.coach.clues.terms import TOKEN, Terms, technique_name
from codebreaker.core.html import NOTHING, Html, aria, html, when
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import small_code, small_pegs, symbol


def drawn(terms: Terms, text: str) -> list[Html]:
    """The sentence with its symbols drawn, and named for those who listen."""
    first, *others = (terms.spoken(text) if terms.as_digits else text).split(TOKEN)
    return (
        [html("{text}", text=first)]
        + [
            html(
                '<span class="in-words">{symbol}<span class="unseen">{name}</span>'
                "{stop}</span>{text}",
                symbol=symbol(part[0], False),
                name=terms.name(part[0]),
                stop=part[1:2].strip(),  # so that no line begins with a comma
                text=part[2:] if part[1:2].strip() else part[1:],
            )
            for part in others
        ]
    )


def rows_and_cells(clue: Clue | None) -> tuple[tuple[int, ...], tuple[tuple[int, ...], ...]]:
    """What the board outlines for it."""
    cited = sorted(dict(clue.cited + [case[1:] for case in clue.cases]).items()) if clue else []
    cells = [clue.cells_to_look_at(guess) for _, (guess, _) in cited if clue]
    return tuple([number for number, _ in cited]), tuple(cells)


def test_hooks(clue: Clue) -> Html:
    return html(
        ' data-facts="{facts}" data-rows="{rows}" data-reason="{reason}"',
        facts=";".join([fact.text for fact in clue.facts]),
        rows=clue.row_numbers,
        reason=clue.technique,
    )


def explanation(t: Translator, mode: Mode, clue: Clue, after: Html = NOTHING) -> Html:
    return drawn_reason(t, mode, sentences(Terms(t, mode.as_digits), clue), after)


def drawn_reason(t: Translator, mode: Mode, said: Sentences, after: Html = NOTHING) -> Html:
    terms = Terms(t, mode.as_digits)
    cases = [
        html(
            '<li data-testid="clue-case" data-code="{code}">{symbols} {would} {pegs}</li>',
            code=code,
            symbols=small_code(t, mode, code),
            would=would_give(t, row),
            pegs=small_pegs(t, mode, feedback(code, guess)),
        )
        for code, row, (guess, _) in said.cases
    ]
    return html(
        '<div class="reason">{reason} {cases}<b>{conclusion}</b>{after}</div>',
        reason=drawn(terms, said.reason),
        cases=html('<ul class="cases" role="list">{cases}</ul>', cases=cases) if cases else NOTHING,
        conclusion=drawn(terms, said.conclusion),
        after=after,
    )


def solution_steps(
    t: Translator, mode: Mode, solution: Solution, chosen: int | None = None
) -> Html:
    """Every step in full; or only the chosen one, with a button for each of the others."""
    steps = []
    for index, clue in enumerate(solution.clues):
        name = technique_name(t, clue.technique, mode.as_digits)
        head = html("<b>{name}</b>", name=name)
        if chosen is not None:
            head = html(
                '<button type="button" id="step-{n}" data-do="hint.step {n}"'
                ' aria-expanded="{is_open}">{name}</button>',
                n=index,
                is_open=aria(index == chosen),
                name=name,
            )
        steps.append(
            html(
                '<li data-testid="solution-step"{hooks}{reveal}>{head}{reason}</li>',
                hooks=test_hooks(clue),
                reveal=when(index == chosen, "data-reveal"),
                head=head,
                reason=explanation(t, mode, clue) if chosen in (None, index) else NOTHING,
            )
        )
    stuck = t("No short argument goes further. Try the codes that are left against each row.")
    return html(
        '<ol class="steps">{steps}</ol>{stuck}',
        steps=steps,
        stuck=NOTHING if solution.code else html('<p class="muted">{text}</p>', text=stuck),
    )
