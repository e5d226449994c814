"""The stages that show a whole text: the game, the classes, the three copies, the learner's own."""

import numpy as np

from thermoviz.analysis import Analysis, analyze
from thermoviz.specimen import specimen_of
from thermoviz.striking import DEFAULT_TEMPERATURE, TEMPERATURES, nearest_step
from thermoviz.sweep import CLASSES, FUNCTION, KEYWORD, sweep
from thermoviz.views.lesson.stage import Facts, Stage, example, number, quoted
from thermoviz.views.shared.figures import class_figure
from thermoviz.views.shared.sheet import sheet_data
from thermoviz.views.view import asset

_WORDS_NAMED = 3


def guess(file: str, temperature: float) -> Stage:
    analysis = analyze(asset(f"lesson/{file}").strip(), "en")
    struck, words = analysis.struck(temperature), analysis.split.key_ids
    classes = analysis.class_ids[words]
    times_struck = np.bincount(words[struck], minlength=len(analysis.words))
    most_struck = np.argsort(-times_struck, kind="stable")[:_WORDS_NAMED]
    return Stage(
        {"sheet": sheet_data(analysis), "step": nearest_step(temperature)},
        {
            "temperature": temperature,
            "length": len(struck),
            "struck": struck.sum(),
            "struck_words": quoted(analysis.words[word] for word in most_struck),
            "survivors": quoted(analysis.strongest(_WORDS_NAMED)),
            "function_words": (classes == FUNCTION).sum(),
            "function_struck": struck[classes == FUNCTION].sum(),
            "keywords": (classes == KEYWORD).sum(),
            "keywords_struck": struck[classes == KEYWORD].sum() or "none",
        },
    )


def classes() -> Stage:
    analysis = example()
    peaks, figure = analysis.peaks, class_figure(analysis)
    heights = {name: float(analysis.curves[name].max()) for name in CLASSES}
    figure["layout"]["xaxis"]["title"]["text"] = "Temperature, *T*"
    figure["layout"]["yaxis"] = {
        "title": {"text": "Specific heat, C_V"},
        "range": [0, 1.2 * max(heights.values())],
    }
    figure["layout"]["annotations"] = [
        {"x": peaks[name], "y": heights[name], "text": f"*T* = {number(peaks[name])}"}
        for name in ("function", "keyword")
    ]
    one_b = np.full_like(analysis.b, analysis.vocabulary.pooled_b)
    levelled = sweep(analysis.n_t, analysis.n_v, one_b, analysis.class_ids).curves["specific_heat"]
    return Stage(
        {"figure": figure, "peakStep": nearest_step(peaks["keyword"])},
        {
            "function_peak": peaks["function"],
            "keyword_peak": peaks["keyword"],
            "peak_ratio": round(peaks["keyword"] / peaks["function"]),
            "function_peak_same_b": TEMPERATURES[levelled[FUNCTION].argmax()],
        },
    )


def side_by_side(temperatures: dict[str, float]) -> Stage:
    analysis = example()
    facts: Facts = {"length": len(analysis.split)}
    for name, temperature in temperatures.items():
        state = analysis.state(temperature)
        # An occurrence changes if one of two rolls strikes it and the other does not.
        changes = analysis.n_t @ (2 * state.deposition * (1 - state.deposition))
        facts[f"{name.lower()}_changes"] = round(float(changes))
        facts[f"{name.lower()}_entropy"] = state.entropy.sum()
    copies = [{"name": name, "step": nearest_step(at)} for name, at in temperatures.items()]
    return Stage({"copies": copies}, facts)


def your_text(analysis: Analysis, title: str) -> Stage:
    picked = _contenders(analysis)
    percents = np.floor(100 * analysis.state(TEMPERATURES[0]).deposition[picked] + 0.5)
    words = [specimen_of(analysis, analysis.words[at]) for at in picked]
    # Words that the stage shows with the same chance are equally right.
    rights = (percents == percents.min()).tolist()
    options: list[Facts] = [
        {"word": word.word, "count": word.n_t, "expected": word.n_v, "chance": f"{percent:.0f}%"}
        for word, percent in zip(words, percents, strict=True)
    ]
    return Stage(
        {
            "title": title,
            "sheet": sheet_data(analysis),
            "figure": class_figure(analysis),
            "words": picked,
            "step": nearest_step(DEFAULT_TEMPERATURE),
        },
        options=list(zip(options, rights, strict=True)),
    )


def _contenders(analysis: Analysis) -> list[int]:
    """The commonest word of each class, made up to three if need be, in alphabetical order."""
    commonest = np.argsort(-analysis.n_t, kind="stable")
    _, firsts = np.unique(analysis.class_ids[commonest], return_index=True)
    picked = dict.fromkeys([*commonest[firsts].tolist(), *commonest[: len(CLASSES)].tolist()])
    return sorted(list(picked)[: len(CLASSES)], key=analysis.words.__getitem__)
