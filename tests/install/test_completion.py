"""Bash completion, by pressing Tab."""

import os
import shlex
import tempfile
from pathlib import Path

from driver import run_tests
from shell import complete, output

SCRIPT = Path(__file__).resolve().parents[2] / "data" / "completion.bash"


def expect(*cases):
    """Each case is what is typed, a bar, and what Tab adds."""
    path = ":".join([*(str(Path(os.environ[name]).parent) for name in ("KL_TEST_CLI", "KL_TEST_APP")), os.environ["PATH"]])
    with tempfile.TemporaryDirectory() as folder:
        for name in ("week 1.kinelab", "week 1.odt", "stopping.sheet", "stopping.odt", "throw.png", "decks/a.kinelab"):
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).touch()
        lines = complete([case.partition("|")[0] for case in cases], f"source {shlex.quote(str(SCRIPT))}", folder,
                         {"PATH": path})
    wrong = [(case, line) for case, line in zip(cases, lines) if line != case.replace("|", "")]
    assert not wrong, wrong


def test_syntax():
    assert output("bash", "-n", SCRIPT) == ""


def test_commands_and_options():
    expect("kinelab-cli sol|ve ", "kinelab-cli --v|ersion ", "kinelab-cli solve drag --st|eps ", "kinelab --pre|sent ",
           "kinelab-cli simulate rope --ev|ery ", "kinelab-cli convert --st|", "kinelab-cli nonsense x|")


def test_models_and_lessons():
    expect("kinelab-cli solve fr|ee-fall ", "kinelab-cli solve ro|", "kinelab-cli simulate ro|pe ",
           "kinelab-cli list proj|ectile ", "kinelab --lesson inc|line ", "kinelab --lesson=inc|line ",
           "kinelab-cli simulate --dt 0.1 ro|pe ", "kinelab-cli simulate --dt=0.1 ro|pe ", "kinelab-cli solve --json wi|re ")


def test_names_and_values():
    expect("kinelab-cli solve projectile v0=3 an|gle=", "kinelab-cli solve projectile --find t_a|pex ",
           "kinelab-cli check wire --answer stre|ss=", "kinelab-cli solve incline motion=verge-u|p ",
           "kinelab-cli simulate integrators system=or|bit ", "kinelab-cli simulate rope --method=he|un ",
           "kinelab-cli simulate rope --method r|", "kinelab-cli simulate rope --until da|",
           "kinelab-cli solve varying a\\(|t\\)=",
           "kinelab-cli simulate rope slack=y|es ", "kinelab-cli solve incline m=|", "kinelab-cli simulate rope L=|",
           "kinelab-cli worksheet kinematics --only braking,run|way ")


def test_files():
    expect("kinelab we|ek\\ 1.kinelab ", "kinelab week\\ |1.kinelab ", "kinelab de|cks/", "kinelab-cli run sto|pping.sheet ",
           "kinelab-cli render rope -o th|row.png ", "kinelab-cli mark a.csv --deck we|ek\\ 1.kinelab ")


run_tests(globals())
