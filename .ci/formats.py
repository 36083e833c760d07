"""The readers on shared samples, the writers against the real programs, and the limits under a memory cap."""

from __future__ import annotations

import json
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

BINARY = sys.argv[1]
SAMPLES = Path("../shared/samples")
CORPUS = Path("../shared/corpus")
MOST_MEMORY = 1 << 30
# This only stops a hang. The times are printed, as they depend on the machine.
MOST_SECONDS = 60
# The words that name each bad sample's cause.
CAUSES = {
    "bad-short-row.txt": ["line 4", "7 cells, the others 9"],
    "bad-symbol.txt": ["line 3, column 4", "`%` is neither water nor a clue"],
    "bad-missing-row.txt": ["promises 7 rows", "6 follow"],
    "bad-cut-id.txt": ["covers fewer than 63 cells"],
}


def require(holds: bool, complaint: object) -> None:
    if not holds:
        sys.exit(f"formats: {complaint}")


def run(*command: str | Path, text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input=text, capture_output=True, text=True, errors="replace", check=False)


def output(*command: str | Path, text: str = "") -> str:
    done = run(*command, text=text)
    require(done.returncode == 0, f"{command} ended with {done.returncode}: {done.stderr}")
    return done.stdout


def parse(lines: str) -> list[Json]:
    return [json.loads(line) for line in lines.splitlines()]


def grids(text: str) -> list[list[str]]:
    return [record["grid"] for record in parse(output(BINARY, "convert", "-", "--to", "jsonl", text=text))]


def check_samples() -> None:
    expected: dict[str, Json] = json.loads((SAMPLES / "expected.json").read_text())
    for name, reading in expected.items():
        done = run(BINARY, "convert", SAMPLES / name, "--to", "jsonl")
        if "error" in reading:
            words = [name, *CAUSES.get(name, [reading["error"]])]
            require(done.returncode == 2 and all(word in done.stderr for word in words), done)
        else:
            records = [{key: value for key, value in record.items() if key not in ("id", "played", "marks")} for record in parse(done.stdout)]
            require(done.returncode == 0 and records == [reading], done)
    print(f"samples: all {len(expected)} as expected")


def check_corpus() -> None:
    count = sum(len(path.read_text().split()) for path in (CORPUS / "tatham").iterdir())
    results = parse(output(BINARY, "solve", CORPUS / "tatham", "--no-search", "--format", "json"))
    require([result["verdict"] for result in results] == ["unique"] * count, "a game ID is not unique by logic")

    records = parse((CORPUS / "puzzlink.jsonl").read_text())
    links = "\n".join(record["url"] for record in records)
    require(grids(links) == [record["grid"] for record in records], "a link gives another grid")
    results = parse(run(BINARY, "solve", "-", "--format", "json", text=links).stdout)
    require([result["verdict"] for result in results] == [record["expect"] for record in records], results)
    print(f"corpus: {count} game IDs unique without search; {len(records)} links give their grids and verdicts")


def check_tatham() -> None:
    theirs = "".join(path.read_text() for path in sorted((CORPUS / "tatham").iterdir()))
    require(output(BINARY, "convert", "-", "--to", "tatham", text=theirs) == theirs, "a game ID changed")
    # Boards that his game cannot hold are refused here, and he must take all the others.
    sets = [CORPUS / f"{name}.jsonl" for name in ("janko", "typos", "edge-cases", "codingame")]
    ours = run(BINARY, "convert", *sets, "--to", "tatham").stdout
    require(len(ours.split()) > 400, "too few boards became game IDs")
    pages = output("sgt-bridges", "--print", "1x1", text=ours).count("\n%%Page:")
    require(pages == len(ours.split()), f"sgt-bridges printed {pages} pages")
    require(run("sgt-bridges", "--print", "1x1", text="3x3m2:22g\n").returncode != 0, "sgt-bridges takes anything")
    print(f"sgt-bridges: accepts {pages} game IDs; {len(theirs.split())} of its own are rewritten unchanged")


def check_pzpr() -> None:
    records = [*parse((CORPUS / "puzzlink.jsonl").read_text()), *parse((CORPUS / "janko.jsonl").read_text())[::5]]
    records += [{"grid": grid} for grid in (["1", "?", "2"], ["1.1"], ["9a.g"])]
    batch, expected = "\n".join(map(json.dumps, records)), [record["grid"] for record in records]
    links = output(BINARY, "convert", "-", "--to", "puzzlink", text=batch).split()
    files = output(BINARY, "convert", "-", "--to", "pzprv3", text=batch).split("pzprv3\n")[1:]
    for texts in (links, ["pzprv3\n" + file for file in files]):
        opened = parse(output("node", ".ci/formats-pzpr.cjs", text=json.dumps(texts)))
        require([puzzle["grid"] for puzzle in opened] == expected, "pzpr reads another grid")
        for form in ("link", "file"):
            require(grids("\n".join(puzzle[form] for puzzle in opened)) == expected, f"pzpr's own {form} is misread")
    print(f"pzpr: reads {len(records)} links and files, and its own are read back")


def oversized() -> Iterator[tuple[str, str]]:
    """Input past a limit, and the words that its refusal must have."""
    for side in ("4001", "2000000000", "9" * 30):
        for form in (
            "{0}x{0}m2:1a1",
            "https://puzz.link/p?hashi/{0}/{0}/1g1",
            "{0}\n{0}\n1.1\n",
            "{0} {0}\n1.1\n",
            "{0} {0} 2\n1 0 1\n",
            "pzprv3\nhashikake\n{0}\n{0}\n",
            "# {0}:{0} (xy)\n0,0,1\n",
            "begin\nsize {0}\nproblem\n1 - 1\nend\n",
        ):
            yield form.format(side), "size limit"
    yield "3x3m2:" + "z" * 50_000_000, "covers more"
    yield "https://puzz.link/p?hashi/3/3/" + "z" * 50_000_000, "covers more"
    yield "2000x2000m2:" + "1" * 4_000_000, "1000000 islands"
    yield ("1" + "." * 4000 + "\n") * 4001, "16000000 cells"
    yield "1\n" + ".\n" * 16_000_001, "16000000 cells"
    yield json.dumps({"grid": ["1" + "." * 4000] * 4001}), "16000000 cells"
    yield "stairs:" + "2," * 5_000_000, "1000000 steps"
    yield "." * (140 << 20), "128 MiB"
    yield "grid: [" + "1," * 5_000_000 + "]", "size limit"
    for start in ("", '{"grid": ', '{"grid": ["1.1"], "spare": ', "grid: ", "- grid: "):
        for nest in ("[" * 200_000, "[" * 200_000 + "]" * 200_000, '{"a": ' * 200_000):
            yield start + nest, "nest deeper"


def largest() -> Iterator[str]:
    """Input right at the limits."""
    yield ("1" + "." * 3999 + "\n") * 4000
    yield "1" + "." * 15_999_999
    yield "1\n" + ".\n" * 15_999_999
    yield ("4." * 1000 + "\n" + "." * 2000 + "\n") * 1000
    yield json.dumps({"grid": ["1"] + ["."] * 15_999_999})
    yield "stairs: [" + "2, " * 1_000_000 + "]\nid: long\n"


def capped(text: str) -> tuple[subprocess.CompletedProcess[str], float]:
    """`convert` under the memory cap, and its processor time, which other load does not inflate."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        done = run("prlimit", f"--as={MOST_MEMORY}", f"--cpu={MOST_SECONDS}", BINARY, "convert", file.name, "--to", "jsonl")
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return done, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def check_limits() -> None:
    times = []
    for text, cause in oversized():
        done, seconds = capped(text)
        is_refused = done.returncode == 2 and cause in done.stderr and len(done.stderr) < 1000
        require(is_refused, (text[:40], done.returncode, done.stderr[:300], seconds))
        times.append(seconds)
    print(f"limits: {len(times)} oversized inputs refused under 1 GiB, the slowest in {max(times):.2f} s")
    done, _ = capped("3x1:1a1\n" + "." * (140 << 20) + "\n3x1:2a2\n")
    require([record["grid"] for record in parse(done.stdout)] == [["1.1"], ["2.2"]], "a long line lost the batch")
    times = []
    for text in largest():
        done, seconds = capped(text)
        require(done.returncode == 0, (text[:40], done.returncode, done.stderr[:300]))
        times.append(seconds)
    print(f"limits: {len(times)} inputs at the limits read under 1 GiB, the slowest in {max(times):.2f} s")


check_samples()
check_tatham()
check_pzpr()
check_limits()
check_corpus()
