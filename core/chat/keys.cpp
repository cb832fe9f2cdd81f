#include "chat/keys.h"

#pragma push_macro("signals")
#undef signals // GLib has a member of this name.
#include <libsecret/secret.h>
#pragma pop_macro("signals")

namespace tessera {
namespace {

const SecretSchema schema{"tessera.ProviderKey", SECRET_SCHEMA_NONE, {{"origin", SECRET_SCHEMA_ATTRIBUTE_STRING}}};

void check(GError* error) {
    if (!error)
        return;
    const QString reason = QString::fromUtf8(error->message);
    g_error_free(error);
    throw Error(tr("The system keychain is not available (%1). Set TESSERA_API_KEY in the environment instead.").arg(reason));
}

QString keyInEnvironment(const Provider& provider) {
    static const QHash<QString, const char*> vendors{
        {u"https://api.openai.com"_s, "OPENAI_API_KEY"},
        {u"https://api.anthropic.com"_s, "ANTHROPIC_API_KEY"},
        {u"https://api.deepseek.com"_s, "DEEPSEEK_API_KEY"},
        {u"https://generativelanguage.googleapis.com"_s, "GEMINI_API_KEY"},
        {u"https://ollama.com"_s, "OLLAMA_API_KEY"}};
    const char* variable = vendors.value(provider.origin());
    return qEnvironmentVariable(variable && !qEnvironmentVariableIsEmpty(variable) ? variable : "TESSERA_API_KEY").trimmed();
}

} // namespace

QString findKey(const Provider& provider) {
    const QString fallback = keyInEnvironment(provider);
    if (!provider.keyInKeychain)
        return fallback;
    GError* error = nullptr;
    gchar* secret = secret_password_lookup_sync(&schema, nullptr, &error, "origin", qUtf8Printable(provider.origin()), nullptr);
    const QString key = QString::fromUtf8(secret);
    secret_password_free(secret);
    if (fallback.isEmpty())
        check(error);
    else
        g_clear_error(&error);
    return key.isEmpty() ? fallback : key;
}

void storeKey(const Provider& provider, const QString& key) {
    const QByteArray origin = provider.origin().toUtf8();
    GError* error = nullptr;
    if (key.isEmpty())
        secret_password_clear_sync(&schema, nullptr, &error, "origin", origin.constData(), nullptr);
    else
        secret_password_store_sync(&schema, SECRET_COLLECTION_DEFAULT, QByteArray("Tessera key for " + origin).constData(),
                                   qUtf8Printable(key), nullptr, &error, "origin", origin.constData(), nullptr);
    check(error);
}

} // namespace tessera
