"""The experts and the coach without Numba, beside the compiled ones.

    python benchmarks/without_numba.py --pyodide   # --pyodide needs Node.js, npm and pip

It gives the same seeded games to this Python, to one that has no Numba, and to Pyodide, and
compares their times, their choices and their reviews.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import mooove
from mooove.bots.long_cow.expert import Expert
from mooove.coach.advising import hint, second_opinion
from mooove.coach.review import Review

HERE = Path(__file__).resolve()
CHILD = f"""
import json, sys
sys.modules["numba"] = None
import {HERE.stem}
print(json.dumps({HERE.stem}.measure(json.loads(RECORDS))))
"""
IN_NODE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide/pyodide.mjs";
const python = await loadPyodide();
process.argv.slice(2).forEach((folder, number) => {
  python.mountNodeFS(`/${number}`, folder);
  python.runPython(`import sys; sys.dont_write_bytecode = True; sys.path.append("/${number}")`);
});
// Pyodide's own processor time is the wall clock's.
python.pyimport("time").process_time = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
};
python.runPython(readFileSync(0, "utf8"));
"""
HINT_EVERY = 10
GAMES = ("cosmic-cows", "long-cow")


def timed(seconds, function, *arguments):
    started = time.process_time()
    answer = function(*arguments)
    seconds.append(time.process_time() - started)
    return answer


def choices_in(record):
    """Each seat's, where it begins a gesture and has more than one."""
    views = (state.view(state.to_act) for state in record.replay() if state.to_act >= 0)
    return [view for view in views if len(view.legal_actions()) > 1 and not view.mid_gesture]


def measure(records):
    seconds = {"decision": [], "hint": [], "tutor": [], "review": []}
    choices, reviews = [], []
    for record in map(mooove.Record.from_json, records):
        views, bot = choices_in(record), mooove.load_bot("expert", seed=1)
        hint(views[0])  # Importing and compiling are not thinking.
        choices += [timed(seconds["decision"], bot.choose, view) for view in views]
        for view in views[::HINT_EVERY]:
            timed(seconds["hint"], hint, view)
            worst = mooove.advise(view)[-1].steps
            timed(seconds["tutor"], second_opinion, view, worst)
        story = timed(seconds["review"], lambda one: Review(one).story(), record)
        graph = [moment["chances"][0] for moment in story["moments"]]
        reviews.append({"graph": graph, "decisions": story["decisions"], "luck": story["luck"]})
    return {"seconds": seconds, "choices": choices, "reviews": reviews}


def measure_in(command, records):
    program = f"RECORDS = {json.dumps(records)!r}\n{CHILD}"
    done = subprocess.run(
        command, input=program, stdout=subprocess.PIPE, text=True, check=True, cwd=HERE.parent
    )
    return json.loads(done.stdout)


def pyodide_command(folder):
    from mooove.pocket import downloads

    downloads.fetch_pyodide(folder / "pyodide", folder)
    downloads.fetch_libraries(folder / "libraries", folder)
    (folder / "main.mjs").write_text(IN_NODE)
    sources = Path(mooove.__file__).parents[1]
    return ["node", folder / "main.mjs", folder / "libraries", sources, HERE.parent]


def compiled_choices(records):
    """Those that the plain ones should equal."""
    choices = []
    for record in map(mooove.Record.from_json, records):
        is_long_cow = record.game.name == "long-cow"
        bot = Expert(1, effort=0) if is_long_cow else mooove.load_bot("expert")
        choices += map(bot.choose, choices_in(record))
    return choices


def show_times(place, found):
    spans = (f"{what} {np.mean(s):.3f}, {max(s):.3f}" for what, s in found["seconds"].items())
    print(f"  {place:9} mean and most s of CPU: {'; '.join(spans)}", flush=True)


def show_agreement(found, compiled, choices):
    def joined(key):
        return ([x for one in side["reviews"] for x in one[key]] for side in (found, compiled))

    same = np.equal(found["choices"], choices).sum()
    gap = np.abs(np.subtract(*joined("graph"))).mean()
    luck = np.abs(np.subtract(*joined("luck"))).mean()
    own, theirs = (np.array([bool(d["mark"]) for d in side]) for side in joined("decisions"))
    print(
        f"{'':12}{same} of {len(choices)} choices as when compiled; the graph is {100 * gap:.1f} "
        f"points off and a seat's luck {100 * luck:.1f}; {own.sum()} moves marked, {theirs.sum()} "
        f"when compiled, {(own & theirs).sum()} by both",
        flush=True,
    )


def times(names, games, with_pyodide):
    with tempfile.TemporaryDirectory() as folder:
        commands = {"no Numba": [sys.executable, "-"]}
        if with_pyodide:
            commands["Pyodide"] = pyodide_command(Path(folder))
        for game in map(mooove.load, names):
            records = [mooove.play(game, ["expert", "casual"], n).to_json() for n in range(games)]
            print(f"{game.name}, games of {[len(one['actions']) for one in records]} steps")
            compiled, choices = measure(records), compiled_choices(records)
            show_times("compiled", compiled)
            for place, command in commands.items():
                found = measure_in(command, records)
                show_times(place, found)
                show_agreement(found, compiled, choices)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2, help="of each game")
    parser.add_argument("--only", choices=GAMES)
    parser.add_argument("--pyodide", action="store_true")
    flags = parser.parse_args()
    times([flags.only] if flags.only else GAMES, flags.games, flags.pyodide)


if __name__ == "__main__":
    main()
