import subprocess
import sys

from tests.support.ports import free_port


def test_two_test_processes_never_draw_the_same_port(pytestconfig):
    # So many that ports drawn at random would clash.
    ours = {free_port() for _ in range(100)}
    script = "from tests.support.ports import free_port; print(*(free_port() for _ in range(1000)))"
    theirs = subprocess.check_output([sys.executable, "-c", script], cwd=pytestconfig.rootpath).split()
    assert (len(ours), len(theirs)) == (100, 1000)
    assert ours.isdisjoint(map(int, theirs))
