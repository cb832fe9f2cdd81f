#include "chat/provider.h"

#include <QRegularExpression>

namespace tessera {
namespace {

const QStringList protocolNames{u"openai"_s, u"anthropic"_s, u"ollama"_s};

} // namespace

QUrl Provider::url() const {
    QString text = endpoint.trimmed();
    while (text.endsWith(u'/'))
        text.chop(1);
    if (text.endsWith(u"/chat/completions"))
        text.chop(u"/chat/completions"_s.size());
    QUrl address(text, QUrl::StrictMode);
    if (!address.userInfo().isEmpty() || address.hasQuery())
        throw Error(
            tr("An endpoint may not hold a password or a query. Give a key in TESSERA_API_KEY instead."));
    if (!address.isValid() || address.host().isEmpty() ||
        (address.scheme() != u"http" && address.scheme() != u"https"))
        throw Error(tr("The endpoint must be an address such as http://127.0.0.1:8080/v1."));
    return address;
}

QString Provider::root() const {
    const QString base = url().toString(QUrl::FullyEncoded);
    return base.endsWith(u"/v1") ? base.chopped(3) : base;
}

QString Provider::origin() const {
    return url().toString(QUrl::RemovePath);
}

bool isLoopback(const QUrl& url) {
    static const QRegularExpression loopback(uR"(^(localhost|::1|127(\.\d+){3})$)"_s);
    return loopback.match(url.host()).hasMatch();
}

bool isLocal(const QUrl& url) {
    static const QRegularExpression local(
        uR"(^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|f[cd][0-9a-f]{2}:.*|[^.:]+|.*\.(local|lan|internal))$)"_s);
    return isLoopback(url) || local.match(url.host()).hasMatch();
}

Json toJson(const Provider& provider) {
    return {{"protocol", protocolNames[static_cast<int>(provider.protocol)]},
            {"endpoint", provider.endpoint},
            {"model", provider.model},
            {"context_tokens", provider.contextTokens},
            {"key_in_keychain", provider.keyInKeychain},
            {"sees_pictures", provider.seesPictures}};
}

Provider providerFromJson(const Json& json) {
    const qsizetype protocol = protocolNames.indexOf(json.value("protocol", protocolNames.front()));
    if (protocol < 0)
        throw Error(tr("The provider's protocol must be one of %1.").arg(protocolNames.join(u", "_s)));
    return {static_cast<Protocol>(protocol),
            json.at("endpoint"),
            json.at("model"),
            json.value("context_tokens", 0),
            json.value("key_in_keychain", false),
            json.value("sees_pictures", false)};
}

} // namespace tessera
