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

Command buildJavaScript(BuildFolder &build)
{
    build.chooseTool({"node", "nodejs"});
    // An older Node must be told which kind of module a .js file is.
    const bool hasModules = std::ranges::any_of(build.sources(), isModule);
    build.put("package.json", hasModules ? R"({"type": "module"})" : R"({"type": "commonjs"})");
    for (const QString &name : build.names()) {
        if (const Output output = build.runTool({"--check", name}); !output.succeeded())
            throw failedBuild(output, build);
    }
    // Loading the module crypto would slow every other program's start.
    const QByteArray starter =
        BuildFolder::resource("starter.cjs") + (build.has("randomInt") ? "steerCrypto();\n" : "");
    build.put("hilo-starter.cjs", starter);
    for (const QString package : {"prompt-sync", "readline-sync"})
        build.put("node_modules/" + package + "/index.js", BuildFolder::resource(package + ".js"));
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
