"""The installed Python package. `.ci/python` runs this, with the command and the corpus in the environment."""

import copy
import json
import multiprocessing
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pandas
import pytest

import hashiwise

CORPUS = Path(os.environ["CORPUS"])
RING = "2.2/.../2.2"
MASTER = "1.3.2.1/......./..3.2.1/......./2.3...3/......./..1.3.3"
SAMPLE = [
    json.loads(line)
    for name, count in {"janko": 30, "hardest": 4, "typos": 8, "edge-cases": 5, "puzzlink": 3}.items()
    for line in (CORPUS / f"{name}.jsonl").read_text().splitlines()[:count]
]


def command(*args, records=()):
    text = "".join(json.dumps(record) + "\n" for record in records)
    done = subprocess.run([os.environ["HASHIWISE"], *args], input=text, capture_output=True, text=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("name", ["solve", "explain", "rate", "hint", "deductions", "repair"])
def test_results_are_the_commands_json(name):
    args = ["report", "--format", "jsonl"] if name == "rate" else [name, "--format", "json"]
    expected = command(*args, records=SAMPLE)
    assert len(expected) == 50
    assert [getattr(hashiwise, name)(record).to_dict() for record in SAMPLE] == expected


def test_options_are_the_commands_flags():
    played = "r1c1-r1c3; r1c1-r3c1 <=1"
    for result, args in [
        (hashiwise.solve("stairs:6,1,2,6,5,3,5,2"), ["solve", "stairs:6,1,2,6,5,3,5,2"]),
        (hashiwise.solve("3.3/.../3.3", goal="all"), ["solve", "3.3/.../3.3", "--all"]),
        (hashiwise.hint(RING, played), ["hint", RING, "--played", played]),
        (hashiwise.explain(RING, played), ["explain", RING, "--played", played]),
        (hashiwise.explain(MASTER, why="r3c3-r3c5"), ["explain", MASTER, "--why", "r3c3-r3c5"]),
        (hashiwise.Solver(without="isolation").explain(RING), ["explain", RING, "--without", "isolation"]),
        (hashiwise.Solver(only=["counting"]).solve(RING), ["solve", RING, "--only", "counting"]),
        (
            hashiwise.Solver(logic="counting", search="off").solve(RING),
            ["solve", RING, "--logic", "counting", "--no-search"],
        ),
    ]:
        assert [result.to_dict()] == command(*args, "--format", "json"), args
    [made] = command("generate", "--size", "9x7", "--grade", "hard", "--seed", "5", "--format", "jsonl")
    assert hashiwise.generate(9, 7, grade="hard", seed=5).grid == made["grid"]


def test_a_puzzle_may_take_many_shapes(tmp_path):
    file = tmp_path / "ring.txt"
    file.write_text("2.2\n...\n2.2\n", encoding="utf-16")
    rows = ["2.2", "...", "2.2"]
    numbers = [[2, 0, 2], [0, 0, 0], [2, 0, 2]]
    for shape in [RING, "3x3m2:2a2c2a2", {"grid": rows}, rows, numbers, numpy.array(numbers), file, file.read_bytes()]:
        assert hashiwise.parse(shape).grid == rows
    assert hashiwise.parse(RING).convert("tatham") == "3x3m2:2a2c2a2\n"


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: hashiwise.solve("2.2\n.!.\n2.2"), "line 2, column 2"),
        (lambda: hashiwise.solve(""), "puzzle"),
        (lambda: hashiwise.solve(b"\xff\xfe\x00"), "inline"),
        (lambda: hashiwise.solve("[" * 100_000), "inline"),
        (lambda: hashiwise.solve("99999x99999m2:1a1"), "size limit"),
        (lambda: hashiwise.solve(None), "grid"),
        (lambda: hashiwise.solve(object()), "not object"),
        (lambda: hashiwise.solve("3x3m2:2a2c2a2\n3x3m2:2a2c2a2"), "several puzzles"),
        (lambda: hashiwise.hint("stairs:6,1,2"), "staircase"),
        (lambda: hashiwise.hint(RING, "r1c1-r3c3"), "r3c3"),
        (lambda: hashiwise.game(RING).play((0, 0, 9, 9)), "r10c10"),
        (lambda: hashiwise.game(RING).play("r1c1-r1c3", -1), "-1"),
        (lambda: hashiwise.game(RING).need((1, 1)), "r2c2"),
        (lambda: hashiwise.generate(0), "no room"),
        (lambda: hashiwise.generate(9, grade="fiendish"), "no grade"),
        (lambda: hashiwise.Solver(logic="magic"), "what-if"),
        (lambda: hashiwise.Solver(without="no-such-rule"), "no-such-rule"),
        (lambda: hashiwise.Solver(timeout=-1), "no timeout"),
        (lambda: hashiwise.verify({}), "missing field"),
        (lambda: hashiwise.rate_all(RING), "a list of puzzles"),
    ],
)
def test_bad_input_raises_our_message(attempt, message):
    with pytest.raises(ValueError, match=message) as caught:
        attempt()
    assert caught.type is hashiwise.InputError


def test_a_game_follows_its_deductions_to_the_end():
    game = hashiwise.game(MASTER)
    start = copy.copy(game)
    for _ in range(100):
        if not game.is_solved:
            game.apply(game.deductions().available[0])
    assert game.is_solved
    assert sorted(game.puzzle.played) == sorted(hashiwise.solve(MASTER).bridges)
    assert not start.puzzle.played


def test_a_game_names_a_mistake_and_undoes_it():
    game = hashiwise.game(RING)
    game.play("r1c1-r1c3", 2)
    assert (game.need((0, 0)), game.bounds([0, 0, 2, 0])) == (0, (2, 2))
    assert game.hint().remove == [[0, 0, 2, 0, 1]]
    assert game.undo() and not game.undo()
    game.mark("r1c1-r3c1")
    assert game.hint().unmark == [[0, 0, 0, 2, 0]]
    game.set_position([(0, 0, 2, 0, 1)])
    assert hashiwise.verify(game.explain()).validity == hashiwise.verify(game.why("r3c1-r3c3")).validity == "valid"
    assert len(game.channels) == 4


def test_rule_sets_come_from_folders_and_from_text(tmp_path):
    reworded = "version: 1\nid: two-two\nname: Twins\n"
    (tmp_path / "two-two.yaml").write_text(reworded)
    for solver in [hashiwise.Solver(rules=tmp_path), hashiwise.Solver(rule_files={"twins.yaml": reworded})]:
        assert solver.explain(RING).steps[0].name == "Twins"
        assert "Twins" in [rule.name for rule in solver.rules()]


def test_a_batch_keeps_its_order_and_loses_only_the_bad(tmp_path):
    (tmp_path / "a.txt").write_text("3x3m2:2a2c2a2\n3x3m2:2a2c2a2222\n3x3m2:3a3c3a3\n")
    (tmp_path / ".hidden").write_text(RING)
    frame = pandas.DataFrame(hashiwise.rate_all(hashiwise.read(tmp_path)))
    assert list(frame.id) == [f"{tmp_path}/a.txt:{line}" for line in (1, 2, 3)]
    assert list(frame.verdict.fillna("")) == ["unique", "", "multiple"]
    assert "line 2" in frame.error[1]
    assert hashiwise.explain_all(SAMPLE, jobs=4) == hashiwise.explain_all(SAMPLE, jobs=1)
    assert hashiwise.solve_all(SAMPLE) == [hashiwise.solve(record) for record in SAMPLE]


def test_read_takes_an_encoding(tmp_path):
    file = tmp_path / "japanese.txt"
    file.write_bytes("１・１\n".encode("shift_jis"))
    assert "encoding" in hashiwise.read(file)[0]["error"]
    assert hashiwise.read(file, encoding="shift_jis")[0]["grid"] == ["1.1"]


def test_solving_releases_the_interpreters_lock():
    started, done = threading.Event(), threading.Event()
    seen = []

    def watch():
        started.wait()
        seen.append(done.is_set())

    watcher = threading.Thread(target=watch)
    watcher.start()
    interval = sys.getswitchinterval()
    # With no forced switch, the watcher runs early only if the engine lets go of the lock.
    sys.setswitchinterval(1000)
    started.set()
    hashiwise.solve("/".join(["?" * 6] * 6), limit=20_000)
    done.set()
    sys.setswitchinterval(interval)
    watcher.join()
    assert seen == [False]


def test_results_draw_print_and_pickle():
    trace, game = hashiwise.explain(MASTER), hashiwise.game(RING, "r1c1-r1c3")
    steps = [step for step in trace.steps if step.role == "main"]
    others = [game.deductions().available[-1], game.hint().steps[-1]]
    for thing in [trace.puzzle, hashiwise.solve(MASTER), trace, game, game.hint(), *steps, *others]:
        if getattr(thing, "role", "main") == "main":
            assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("svg")
    assert all(f"{step.label}. " in step.svg() for step in steps)
    assert 'class="bridge settled"' in game._repr_svg_()
    assert trace._repr_html_().startswith("<iframe")
    assert "Verdict: unique" in str(trace)
    assert list(pandas.DataFrame(trace.steps).rule) == [step.rule for step in trace.steps]
    assert pickle.loads(pickle.dumps(game.hint())).svg() == game.hint().svg()


def test_a_records_own_keys_reach_its_rating(tmp_path):
    file = tmp_path / "graded.yaml"
    file.write_text("id: ring\ngrid: ['2.2', '...', '2.2']\nrank: 4\nby: {name: Ann}\n")
    [puzzle] = hashiwise.read(file)
    assert puzzle["rank"] == 4
    assert hashiwise.parse(puzzle) == puzzle
    rating = hashiwise.rate(puzzle)
    assert rating.extra == {"rank": 4, "by": {"name": "Ann"}}
    assert (rating.width, rating.height, rating.islands, rating.hard_steps) == (3, 3, 4, 0)
    assert pandas.json_normalize([rating])["extra.rank"].tolist() == [4]


def test_a_solver_goes_to_another_process_with_its_rules(tmp_path, monkeypatch):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "twins.yaml").write_text("version: 1\nid: two-two\nname: Twins\n")
    monkeypatch.chdir(tmp_path)
    solver = hashiwise.Solver(rules="own", without=iter(["what-if"]))
    monkeypatch.undo()
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as pool:
        ring, master = pool.map(solver.explain, [RING, MASTER])
        assert pool.submit(hashiwise.rate, RING).result() == hashiwise.rate(RING)
        with pytest.raises(hashiwise.InputError):
            pool.submit(solver.solve, "1%1").result()
    assert (ring.steps[0].name, master.method) == ("Twins", "search")


def test_rate_and_explain_agree_on_the_least_method():
    puzzles = hashiwise.read(CORPUS / "janko.jsonl")
    eased = next(trace for trace in map(hashiwise.explain, puzzles) if "least_method" in trace)
    rating = hashiwise.rate(eased.puzzle)
    assert (eased.method, eased.least_method, rating.least_method) == ("what-if", "rules", "rules")
    assert hashiwise.explain(MASTER).least_method == hashiwise.rate(MASTER).least_method == "what-if"


def test_a_stored_trace_is_told_again_in_another_language():
    words = "{version: 1, language: fr, phrases: {answer.heading: Réponse, rule.two-two.name: Deux 2}}"
    french = hashiwise.Solver(rule_files={"words.yaml": words}, language="fr")
    trace = hashiwise.explain(RING)
    stored = trace.to_dict()
    for step in stored["steps"]:
        step["text"] = ""
    assert hashiwise.retell(stored) == trace
    assert "1. Deux 2" in str(french.retell(stored))
    assert "Réponse" in str(french.solve(RING)) + french.explain(RING).markdown()
    assert "The position before step 2" in trace.text("2")


def test_the_course_is_the_commands():
    assert [lesson.to_dict() for lesson in hashiwise.course()] == command("course", "--format", "json")
    assert [hashiwise.drill("pairs", seed=3).to_dict()] == command("drill", "pairs", "--seed", "3")
    puzzles = command("generate", "--lesson", "pairs", "--size", "7", "--seed", "3", "--format", "jsonl")
    assert [hashiwise.generate(7, lesson="pairs", seed=3).to_dict()] == puzzles
    (drill,) = hashiwise.drills_in("pairs", RING)
    rulings = [hashiwise.judge("pairs", drill, tried).ruling for tried in ["r1c1-r1c3", "r1c1-r1c3 2"]]
    assert rulings == ["by-lesson", "wrong"]
    assert "Drill 5.1" in hashiwise.book("markdown")
