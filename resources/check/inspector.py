"""Compiles the files that it is given, and prints the first error as a C compiler would.

If there is none, it prints whether they import only the standard library and each other, and then
the real interpreter, since the one on PATH is often a slow script.
"""

import ast
import sys


def imports_of(name: str) -> "set[str]":
    """The modules that a file imports. Exits if it does not compile."""
    with open(name, "rb") as file:
        source = file.read()
    try:
        compile(source, name, "exec")
    except SyntaxError as error:
        print("%s:%d: error: %s" % (name, error.lineno or 1, error.msg))
        if error.text:
            print(error.text.rstrip())
            print("^".rjust(error.offset or 1))
        sys.exit(1)
    modules: "set[str]" = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules.update(each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            modules.add(node.module or "")
    return modules


def main(names: "list[str]") -> None:
    known = {name[:-3] for name in names}.union(getattr(sys, "stdlib_module_names", ()))
    needed = [module for name in names for module in imports_of(name)]
    print(all(module.split(".")[0] in known for module in needed))
    print(sys.executable)


main(sys.argv[1:])
