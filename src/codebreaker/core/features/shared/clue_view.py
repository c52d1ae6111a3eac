"""A clue as the page draws it, in a game, a solution or a review."""

from codebreaker.core.coach.clues.finder import Solution
from codebreaker.core.coach.clues.reasoner import Clue
from codebreaker.core.coach.clues.sentences import Sentences, sentences, would_give
from codebreaker.core.coach.clues.terms import TOKEN, Terms, technique_name
from codebreaker.core.html import NOTHING, Html, html, when
from codebreaker.core.rules.board import feedback
from codebreaker.core.rules.modes import Mode
from codebreaker.core.translator import Translator
from codebreaker.core.ui.pieces import muted, small_code, small_pegs, symbol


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
    """The rows that the board lights for it, and their cells where it is not about them all."""
    cited = sorted(dict(clue.cited + [case[1:] for case in clue.cases]).items()) if clue else []
    looked_at = [(clue.cells_to_look_at(guess), guess) for _, (guess, _) in cited if clue]
    cells = [some if len(some) < len(guess) else () for some, guess in looked_at]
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
    """Every step, or only the chosen one. The last ends with the code."""
    steps = [
        html(
            '<li data-testid="solution-step"{hooks}{hidden}><b>{name}</b> {reason}</li>',
            hooks=test_hooks(clue),
            hidden=when(chosen not in (None, index), "hidden"),
            name=technique_title(t, clue, mode),
            reason=explanation(t, mode, clue) if chosen in (None, index) else NOTHING,
        )
        for index, clue in enumerate(solution.clues)
    ]
    end = muted(t("No short argument goes further. Try the codes that are left against each row."))
    if solution.code:
        end = html(
            '<p class="small-row" data-testid="solution-code" data-code="{code}">'
            "{label} {shown}</p>",
            code=solution.code,
            label=t("So the code is"),
            shown=small_code(t, mode, solution.code),
        )
    is_at_end = chosen is None or chosen + 1 >= len(steps)
    return html('<ol class="steps">{steps}</ol>{end}', steps=steps, end=end if is_at_end else "")


def technique_title(t: Translator, clue: Clue, mode: Mode) -> str:
    """Its name, to stand before a sentence."""
    name = technique_name(t, clue.technique, mode.as_digits)
    return name if name[-1] in "?…" else name + "."
