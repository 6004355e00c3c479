#include "check/handin/language.h"

namespace hilo::check {

namespace {

bool hasMainInJavaScript(const Source &source)
{
    return !mentions(source.file.name, {".config.", ".min."});
}

bool usesInJavaScript(const Source &source, const Source &other)
{
    const QStringList names{other.file.name, other.file.stem()};
    return std::ranges::any_of(
        source.find(R"(["'`]\.[^"'`]*/([^"'`]+)["'`])"),
        [&](const Source::Match &path) { return names.contains(path.capture); });
}

bool isModule(const Source &source)
{
    return source.file.suffix() == "js" && !source.find(R"(import(?! \()|export)").isEmpty();
}

Built buildJavaScript(BuildFolder &build)
{
    if (!build.chooseTool({"node", "nodejs"}, "--version"))
        return missingTool("node");
    // An older Node must be told which kind of module a .js file is.
    const bool hasModules = std::ranges::any_of(build.sources(), isModule);
    if (!build.put("package.json",
                   hasModules ? R"({"type": "module"})" : R"({"type": "commonjs"})"))
        return failedCopy();
    for (const QString &name : build.names()) {
        if (const Output output = build.runTool({"--check", name}); !output.succeeded())
            return failedBuild(output, build);
    }
    // Loading the module crypto would slow every other program's start.
    const QByteArray starter =
        BuildFolder::resource("starter.cjs") + (build.has("randomInt") ? "steerCrypto();\n" : "");
    if (!build.put("hilo-starter.cjs", starter)
        || !build.supply("prompt-sync.js", "node_modules/prompt-sync/index.js")
        || !build.supply("readline-sync.js", "node_modules/readline-sync/index.js"))
        return failedCopy();
    return build.command(
        build.tool(), {"--no-warnings", "--require", "./hilo-starter.cjs", build.names().first()});
}

} // namespace

Language javaScript()
{
    return {.name = "Node.js",
            .suffixes = "js mjs cjs",
            .syntax = {.longString = R"(`.*?(`|\z))"},
            .joining = Joining::ByImport,
            .hasMain = hasMainInJavaScript,
            .isTest =
                [](const Source &source) {
                    return mentions(source.file.name, {".test.", ".spec."});
                },
            .uses = usesInJavaScript,
            .build = buildJavaScript,
            .arguments = "argv"};
}

} // namespace hilo::check
