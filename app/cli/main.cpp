#include "cli/commands.h"
#include "cli/mcp_server.h"
#include "support/files.h"
#include "support/languages.h"
#include "support/locations.h"

#include <clocale>
#include <cstdio>

namespace tessera::cli {
namespace {

/// A specification of "-" stands for it.
void readStandardInput(Arguments& arguments) {
    const bool takesText = arguments.command == Arguments::Generate || arguments.command == Arguments::Select;
    QString& text = takesText ? arguments.input : arguments.instruction;
    if (QFile input; (takesText || arguments.command == Arguments::Check) && text == u"-")
        text = input.open(stdin, QIODevice::ReadOnly) ? decodeText(input.readAll(), tr("Standard input"))
                                                      : QString();
}

int execute(int argc, char** argv) {
    std::optional<Arguments> arguments;
    try {
        arguments = parseArguments(argc, argv);
    } catch (const UsageError& error) {
        const bool json = std::count(argv + 1, argv + argc, std::string_view("--json")) > 0;
        print(reportOf(Status::Failed, error.message()), json);
        std::fputs("Try “tessera --help”.\n", stderr);
        return 2;
    }
    if (!arguments)
        return 0;
    // What a program reads, or a folder keeps, is in English.
    if (!arguments->json && arguments->batch.isEmpty() && arguments->command < Arguments::Bench)
        useLanguage(QLocale());

    const Report report = guarded([&] {
        if (arguments->command == Arguments::Window)
            replaceProcess(programPath(u"tessera-window"_s),
                           arguments->input.isEmpty() ? QStringList() : QStringList{arguments->input});
        if (arguments->command == Arguments::Mcp)
            return serveMcp(arguments->input);
        readStandardInput(*arguments);
        Kernel kernel;
        return run(*arguments, kernel);
    });
    return print(report, arguments->json && arguments->command != Arguments::Mcp);
}

} // namespace
} // namespace tessera::cli

int main(int argc, char** argv) {
    QByteArray locale;
    for (const char* name : {"LANG", "LC_CTYPE", "LC_ALL"})
        locale = qEnvironmentVariableIsEmpty(name) ? locale : qgetenv(name);
    if (locale == "C" || locale == "POSIX")
        qputenv("LC_ALL", "C.UTF-8"); // Qt would switch to it anyway, with a warning.
    int programOnly = 1;              // Qt would take options such as -qmljsdebugger for its own.
    const QCoreApplication application(programOnly, argv);
    std::setlocale(LC_NUMERIC, "C");
    return tessera::cli::execute(argc, argv);
}
