"""Fit the lessons' prose to a page on which nothing can be run."""

import re

# Passages that need new words, as (pattern, replacement).
REWORDINGS = [
    (r"(?s)## Test your set-up.*", ""),
    (
        r"You will test your set-up, play a game, .*",
        "You will see a game, a figure and a checked exercise.",
    ),
    (r"Click (the number beside one)", r"You can click \1"),
    (r"## Play for a minute", "## A game"),
    (r"Code marked `@picture` .*", "The code that draws each figure is folded away under it."),
    (r"(## How figures work\n\n)", r"\1In the notebooks, most figures move.\n\n"),
    (r"If a figure has no sliders.*", "Here, make your prediction from the still picture."),
    (r"Replace the `raise` line .*?\. `check`", "In the notebook, `check`"),
    (r"(before you read on), because the answer is further down", r"\1"),
    (r"When you are stuck, ask for a `hint`.*", ""),
    (r"`solution` shows one", "When you are stuck, open a hint. The solution shows one"),
    (r"This figure runs on the course's .*", ""),
    (r" Afterwards, give it your own `\w+`\.", ""),
    (r"This copy runs on your functions", "In the notebook, this copy runs on your functions"),
    (r"Before you repair this one, scroll", "Before you repair this one in the notebook, scroll"),
]
# Sentences that can simply go.
NEEDS_A_KERNEL = re.compile(
    r"Run ▸|Shift\+Enter|\b[Rr]un (the|this|its) cells?\b|\.(hint|solution|explore)\("
)
GESTURE = re.compile(r"(?:Then |Now )?((?:drag|click|press|pick any|slide(?= `)|tick)\b.*)", re.I)
SENTENCE_END = re.compile(r"(?<=[.?!]) +(?=[A-Z`*$])")
FENCE = re.compile(r"(```.*?```)", re.DOTALL)


def for_reading(markdown: str) -> str:
    for pattern, replacement in REWORDINGS:
        markdown = re.sub(pattern, replacement, markdown)
    parts = FENCE.split(markdown)
    parts[::2] = ["\n".join(map(_line, part.split("\n"))) for part in parts[::2]]
    return "".join(parts)


def _line(line: str) -> str:
    sentences = [s for s in SENTENCE_END.split(line) if not NEEDS_A_KERNEL.search(s)]
    # A prediction's "drag it there" works as well in the head.
    if not line.startswith("**Predict"):
        for place, sentence in enumerate(sentences):
            if gesture := GESTURE.match(sentence):
                sentences[place] = f"In the notebook, {gesture[1][0].lower()}{gesture[1][1:]}"
                break
    return " ".join(sentences)


def impersonal(verdict: str) -> str:
    """The checker says "your function", but the reader of a book wrote none of them."""
    return verdict.replace("Your function", "This function").replace(
        "your function", "the function"
    )
