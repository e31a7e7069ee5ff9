import copy
import gc
import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from tanbun import Edit, Splitter

MODEL = Path(__file__).resolve().parents[3] / "dictionaries/tables/models/news.tanbun"
FIRST = "政府は12日、物価高に対応するための新たな総合経済対策を臨時の閣議で決定した。"
SECOND = "政府は年内の成立を目指して今年度の補正予算案を国会に提出した。"
LONG = (FIRST + SECOND).replace("決定した。政府は", "決定し、")
MANY = [f"{number}番だ。{LONG}" for number in range(2000)]
MANY_REWRITTEN = [f"{number}番だ。{FIRST}{SECOND}" for number in range(2000)]

splitter = Splitter()


def brackets(sentences):
    return [f"<{sentence}>" for sentence in sentences]


def test_rewrite_takes_a_text_or_several():
    assert splitter.rewrite(f"{LONG}\r\n\n雨") == f"{FIRST}{SECOND}\r\n\n雨"
    assert splitter.rewrite([LONG, "", "雨"]) == [FIRST + SECOND, "", "雨"]
    assert splitter.rewrite(text for text in [LONG]) == [FIRST + SECOND]
    assert splitter.rewrite([]) == []


@pytest.mark.parametrize("threads", [0, 1, 3])
def test_a_long_list_keeps_its_order(threads):
    assert Splitter(threads=threads).rewrite(MANY * 9) == MANY_REWRITTEN * 9


def test_offsets_index_the_python_string():
    text = f"𠮷だ。{LONG}"
    pieces = splitter.split(text)
    assert [piece.text for piece in pieces] == ["𠮷だ。", FIRST, SECOND]
    assert [(piece.start, piece.end) for piece in pieces] == [(0, 3), (3, 41), (41, len(text))]
    subject = pieces[2].subject
    assert text[subject.start : subject.end] == subject.text == "政府"
    assert [edit.kind for piece in pieces for edit in piece.edits] == ["ending", "subject"]
    assert splitter.split([text, ""]) == [pieces, []]


def test_edits_name_their_cut():
    first, second = splitter.split(f"𠮷だ。{LONG}")[1:]
    assert [edit.cut_at for edit in first.edits + second.edits] == [second.start] * 2
    edit = first.edits[0]
    assert Edit(edit.kind, edit.start, edit.end, edit.text, edit.confidence) == edit


def test_analyse_has_the_pieces_of_split():
    assert [analysis.pieces for analysis in splitter.analyse([LONG, ""])] == splitter.split([LONG, ""])


def test_marks_say_what_was_cut_and_why_not():
    text = f"𠮷だ。{LONG}"
    analysis = splitter.analyse(text)
    assert [(mark.at, mark.reason) for mark in analysis.marks if mark.cut] == [(analysis.pieces[2].start, None)]
    whole = Splitter(min_confidence=1).analyse(text).marks
    assert whole and all(not mark.cut and isinstance(mark.reason, str) for mark in whole)


def test_the_collector_rests_during_a_call_and_is_left_as_it_was():
    gc.collect()
    runs = []
    gc.callbacks.append(lambda phase, _: runs.append(phase))
    try:
        splitter.split(MANY)
    finally:
        gc.callbacks.pop()
    assert runs.count("start") <= 1 and gc.isenabled()
    gc.disable()
    try:
        splitter.split(LONG)
        assert not gc.isenabled()
    finally:
        gc.enable()


def test_explain_lists_candidates():
    assert splitter.split(LONG)[1].candidates == ()
    best = Splitter(explain=True).split(LONG)[1].candidates[0]
    assert (best.text, best.rank) == ("政府", 1) and best.log_p > best.log_q


@pytest.mark.parametrize(
    "options", [{"min_length": 99}, {"min_confidence": 1}, {"protect": "決定し、年"}, {"protect": ["決定し、年"]}]
)
def test_options_reach_the_library_and_survive_a_pickle(options):
    assert pickle.loads(pickle.dumps(Splitter(**options))).rewrite(LONG) == LONG


def test_a_model_is_built_in_or_a_file():
    news, paper, file = (Splitter(model=model, explain=True).split(LONG) for model in ("news", "paper", MODEL))
    assert paper != news == file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_user_dictionary_travels_in_the_pickle(tmp_path, encoding):
    names, text = tmp_path / "names.tsv", LONG.replace("政府", "ひかりのはね")
    names.write_text("ひかりのはね\torganisation\r\n", encoding=encoding)
    named = Splitter(user_dict=names, explain=True)
    names.unlink()
    assert pickle.loads(pickle.dumps(named)).split(text) == named.split(text) != Splitter(explain=True).split(text)


def test_a_pickle_is_only_the_configuration():
    assert len(pickle.dumps(splitter)) < 500
    assert copy.deepcopy(splitter).split(LONG) == pickle.loads(pickle.dumps(splitter.split(LONG)))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"method": "best"}, "unknown method"),
        ({"min_confidence": 2}, "from 0 to 1"),
        ({"min_length": -1}, "min_length"),
        ({"threads": -1}, "threads"),
        ({"protect": ["("]}, "unclosed group"),
        ({"model": __file__}, "test_splitter.py: bad model"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        Splitter(**options)


@pytest.mark.parametrize(
    ("rows", "cause"), [(b"a\nb\tdragon\n", "unknown class"), (b"a\n\x90\xad\n", "not valid UTF-8")]
)
def test_a_bad_row_is_placed(tmp_path, rows, cause):
    (tmp_path / "names.tsv").write_bytes(rows)
    with pytest.raises(ValueError, match=f"names.tsv: line 2: {cause}"):
        Splitter(user_dict=tmp_path / "names.tsv")


@pytest.mark.parametrize(
    ("text", "error"), [(b"", TypeError), (None, TypeError), ([LONG, None], TypeError), ("\ud800", UnicodeError)]
)
def test_what_is_no_text_is_refused(text, error):
    with pytest.raises(error):
        splitter.rewrite(text)


def test_translate_keeps_texts_and_lines_aligned():
    calls = []
    translated = splitter.translate(
        [LONG, "", " ", "雨だ。 風だ。\r\n\n雪"], lambda it: calls.append(it) or brackets(it)
    )
    assert translated == [f"<{FIRST}> <{SECOND}>", "", " ", "<雨だ。> <風だ。>\r\n\n<雪>"]
    assert calls == [[FIRST, SECOND, "雨だ。", "風だ。", "雪"]]
    assert splitter.translate(LONG, brackets, joiner="") == f"<{FIRST}><{SECOND}>"


def test_a_translator_is_not_called_for_nothing():
    assert splitter.translate(["", "\n"], pytest.fail) == ["", "\n"]


@pytest.mark.parametrize(
    ("answer", "error"), [(["a"], ValueError), (["a"] * 3, ValueError), ("ab", TypeError), ([{}, {}], TypeError)]
)
def test_a_wrong_answer_is_refused(answer, error):
    with pytest.raises(error, match="the translator"):
        splitter.translate([LONG], lambda _: answer)


def test_a_blank_answer_is_refused():
    with pytest.raises(ValueError, match='nothing for "雪だ。", in the text at index 1'):
        splitter.translate(["雨だ。", "風だ。雪だ。"], lambda _: ["Rain.", "Wind.", " "])


def test_threads_can_share_a_splitter():
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(splitter.rewrite, MANY)) == MANY_REWRITTEN
        assert list(pool.map(splitter.rewrite, [MANY] * 8)) == [MANY_REWRITTEN] * 8


def test_python_runs_during_a_call():
    # With no forced switches, this thread can only go on if the other lets go of the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        with ThreadPoolExecutor(1) as pool:
            assert not pool.submit(splitter.rewrite, MANY * 8).done()
    finally:
        sys.setswitchinterval(interval)


def test_a_forked_worker_can_work_in_parallel_too():
    splitter.rewrite(MANY)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(splitter.rewrite, [MANY]).get(timeout=120) == MANY_REWRITTEN


def test_the_installed_types_are_true(tmp_path):
    program = "import tanbun; s = tanbun.Splitter(); a: str = s.rewrite(''); b: list[tanbun.Piece] = s.split([''])[0]"
    subprocess.run([sys.executable, "-m", "mypy", "--strict", "-c", program], cwd=tmp_path, check=True)
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "tanbun._native"], cwd=tmp_path, check=True)
