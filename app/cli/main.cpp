#include "cli/commands.h"
#include "support/locations.h"

#include <clocale>
#include <cstdio>

int main(int argc, char** argv) {
    using namespace tessera;
    if (qgetenv("LC_ALL") == "C" || qgetenv("LC_ALL") == "POSIX")
        qputenv("LC_ALL", "C.UTF-8"); // Qt would switch to it anyway, with a warning.
    int programOnly = 1;              // Qt would take options such as -qmljsdebugger for its own.
    const QCoreApplication application(programOnly, argv);
    std::setlocale(LC_NUMERIC, "C");

    std::optional<cli::Arguments> arguments;
    try {
        arguments = cli::parseArguments(argc, argv);
    } catch (const cli::UsageError& error) {
        const bool json = std::any_of(argv + 1, argv + argc, [](const char* argument) {
            return std::string_view(argument) == "--json";
        });
        cli::print(cli::reportOf(Status::Failed, error.message()), json);
        std::fputs(qPrintable(tr("Try “tessera --help”.") + u'\n'), stderr);
        return 2;
    }
    if (!arguments)
        return 0;
    return cli::print(cli::guarded([&] {
                          if (arguments->command == cli::Arguments::Window)
                              replaceProcess(programPath(u"tessera-window"_s),
                                             arguments->input.isEmpty() ? QStringList()
                                                                        : QStringList{arguments->input});
                          return cli::run(*arguments);
                      }),
                      arguments->json);
}
