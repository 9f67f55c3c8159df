import subprocess
import sys

from snake_desktop.paths import game_root


def test_code_py_hands_over_the_standard_module_that_it_hides():
    program = "import code, pdb; print(code.__file__, code.InteractiveConsole.__name__)"
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=game_root(), capture_output=True, text=True, timeout=60
    )
    assert done.stdout == f"{game_root() / 'code.py'} InteractiveConsole\n"
