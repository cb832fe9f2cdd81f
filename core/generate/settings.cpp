#include "generate/settings.h"

#include "exemplars/library.h"
#include "support/files.h"
#include "support/locations.h"

#include <QFile>

namespace tessera {
namespace {

constexpr int formatVersion = 1;
const QStringList themeNames{u"system"_s, u"light"_s, u"dark"_s};

QString settingsPath() {
    return configPath(u"settings.json"_s);
}

} // namespace

QString Settings::libraryPath() const {
    return library.isEmpty() ? defaultLibraryPath() : library;
}

QString Settings::writableLibraryPath() const {
    return library.isEmpty() ? ownLibraryPath() : library;
}

Settings Settings::load() {
    Settings settings;
    if (!QFile::exists(settingsPath()))
        return settings;
    const auto unreadable = [](const QString& reason) {
        return Error(tr("Cannot use the settings in %1. %2").arg(settingsPath(), reason));
    };
    try {
        const Json json = parseJson(readText(settingsPath()));
        if (json.at("version").get<int>() > formatVersion)
            throw Error(tr("A newer Tessera wrote them."));
        if (!field(json, "/provider").is_null())
            settings.provider = providerFromJson(json.at("provider"));
        const auto read = [&](const char* key, auto& value) {
            try {
                if (json.contains(key) && !json.at(key).is_null())
                    json.at(key).get_to(value);
            } catch (const Json::exception& error) {
                throw Error(u"“%1”: %2"_s.arg(QLatin1StringView(key), describe(error)));
            }
        };
        read("library", settings.library);
        read("weights", settings.weights);
        read("exemplars", settings.exemplarCount);
        settings.theme =
            static_cast<Theme>(std::max<qsizetype>(0, themeNames.indexOf(textField(json, "/theme"))));
    } catch (const Json::exception& error) {
        throw unreadable(describe(error));
    } catch (const Error& error) {
        throw unreadable(error.message());
    }
    return settings;
}

void Settings::save() const {
    load();
    const Json json{{"version", formatVersion},   {"provider", provider ? toJson(*provider) : Json()},
                    {"library", library},         {"weights", weights},
                    {"exemplars", exemplarCount}, {"theme", themeNames[static_cast<int>(theme)]}};
    writeFile(settingsPath(), QByteArray(dumpJson(json, 2) + '\n'));
}

} // namespace tessera
