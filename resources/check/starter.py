"""Runs a program under `python -S`, where it still gets exit() and quit().

Looking through the installed packages can take three times as long as Python's own start.
"""

import site
import sys

TYPE_CHECKING = False  # Importing typing would cost more than -S saves.
if TYPE_CHECKING:
    from types import TracebackType


def report(
    kind: "type[BaseException]", error: BaseException, trace: "TracebackType | None"
) -> None:
    """Prints a crash without this file's lines, which the student does not know."""
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def run(name: str) -> None:
    program = type(sys)("__main__")
    program.__file__ = name
    sys.modules["hilo-starter"] = sys.modules["__main__"]
    sys.modules["__main__"] = program
    with open(name, "rb") as file:
        code = compile(file.read(), name, "exec")
    exec(code, vars(program))


site.setquit()
sys.excepthook = report
del sys.argv[0]
run(sys.argv[0])
