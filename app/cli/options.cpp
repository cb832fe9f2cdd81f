#include "cli/options.h"

#include "formats/parameters.h"

namespace tessera::cli {
namespace {

CLI::IsMember memberOf(const QStringList& choices) {
    std::vector<std::string> names;
    std::ranges::transform(choices, std::back_inserter(names), &QString::toStdString);
    return CLI::IsMember(names);
}

} // namespace

CLI::Option* textOption(CLI::App& app, const std::string& name, QString& value, const std::string& help) {
    return app.add_option_function<std::string>(
        name, [&value](const std::string& given) { value = QString::fromLocal8Bit(given); }, help);
}

CLI::Option* listOption(CLI::App& app, const std::string& name, QStringList& values, const std::string& help,
                        const QStringList& choices) {
    const auto read = [&values](const std::vector<std::string>& given) {
        for (const std::string& item : given)
            values << QString::fromLocal8Bit(item);
    };
    CLI::Option* option = app.add_option_function<std::vector<std::string>>(name, read, help)
                              ->delimiter(',')
                              ->allow_extra_args(false);
    return choices.isEmpty() ? option : option->check(memberOf(choices));
}

CLI::Option* choiceOption(CLI::App& app, const std::string& name, const QStringList& choices,
                          const std::function<void(int)>& set, const std::string& help) {
    const auto read = [=](const std::string& given) {
        set(static_cast<int>(choices.indexOf(QString::fromStdString(given))));
    };
    return app.add_option_function<std::string>(name, read, help)->check(memberOf(choices));
}

CLI::Option* pointOption(CLI::App& app, const std::string& name, std::optional<Vec3>& value,
                         const std::string& help) {
    const auto read = [&value, name](const std::string& given) {
        const QStringList parts = QString::fromLocal8Bit(given).split(u',');
        std::array<double, 3> xyz{};
        bool isNumber = parts.size() == 3;
        for (size_t i = 0; i < 3 && isNumber; ++i)
            xyz[i] = parts[qsizetype(i)].toDouble(&isNumber);
        if (!isNumber || !std::isfinite(xyz[0] + xyz[1] + xyz[2]))
            throw CLI::ValidationError(name, "give three numbers, as in 10,-5,2.5");
        value = Vec3{xyz[0], xyz[1], xyz[2]};
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("X,Y,Z");
}

CLI::Option* valuesOption(CLI::App& app, const std::string& name, std::vector<Parameter>& values,
                          const std::string& help) {
    const auto read = [&values, name](const std::vector<std::string>& given) {
        for (const std::string& item : given) {
            const QString text = QString::fromLocal8Bit(item);
            const std::optional<double> value = typedNumber(text.section(u'=', 1));
            if (!value || text.startsWith(u'='))
                throw CLI::ValidationError(name, "give a name and a number, as in thickness=2.5");
            values.push_back({text.section(u'=', 0, 0).trimmed(), *value});
        }
    };
    return app.add_option_function<std::vector<std::string>>(name, read, help)
        ->allow_extra_args(false)
        ->type_name("NAME=VALUE");
}

std::vector<std::string> completionsOf(const CLI::App& root, std::vector<std::string> words) {
    const std::string begun = words.back();
    words.pop_back();
    const CLI::App* app = &root;
    for (const std::string& word : words)
        if (const CLI::App* command = word.empty() ? nullptr : app->get_subcommand_no_throw(word))
            app = command;

    std::vector<std::string> all;
    if (const CLI::Option* option = words.empty() || !words.back().starts_with('-')
                                        ? nullptr
                                        : app->get_option_no_throw(words.back());
        option && option->get_items_expected_min() > 0) {
        for (const QString& choice : QString::fromStdString(option->get_type_name())
                                         .section(u'{', 1)
                                         .section(u'}', 0, 0)
                                         .split(u',', Qt::SkipEmptyParts))
            all.push_back(choice.toStdString());
    } else if (begun.starts_with('-')) {
        for (const CLI::Option* offered : app->get_options())
            for (const std::string& name : offered->get_lnames())
                all.push_back("--" + name);
    } else {
        for (const CLI::App* command : app->get_subcommands({}))
            all.push_back(command->get_name());
    }
    std::erase_if(all, [&](const std::string& word) { return word.empty() || !word.starts_with(begun); });
    return all;
}

} // namespace tessera::cli
