#include "chat/keys.h"

#include <QHash>
#pragma push_macro("signals")
#undef signals // GLib has a member of this name.
#include <libsecret/secret.h>
#pragma pop_macro("signals")

namespace tessera {
namespace {

const SecretSchema schema{
    "tessera.ProviderKey", SECRET_SCHEMA_NONE, {{"origin", SECRET_SCHEMA_ATTRIBUTE_STRING}}};

/// Runs a call of the keychain, which may wait for the user, so that it can be stopped.
void useKeychain(const std::stop_token& stop, const std::function<void(GCancellable*, GError**)>& call) {
    const std::unique_ptr<GCancellable, void (*)(gpointer)> cancellable(g_cancellable_new(), g_object_unref);
    const std::stop_callback cancel(stop, [&] { g_cancellable_cancel(cancellable.get()); });
    GError* error = nullptr;
    call(cancellable.get(), &error);
    const QString reason = error ? QString::fromUtf8(error->message) : QString();
    g_clear_error(&error);
    throwIfStopped(stop);
    if (!reason.isEmpty())
        throw Error(
            tr("The system keychain is not available (%1). Set TESSERA_API_KEY in the environment instead.")
                .arg(reason));
}

QString keyInEnvironment(const Provider& provider) {
    static const QHash<QString, const char*> vendors{
        {u"https://api.openai.com"_s, "OPENAI_API_KEY"},
        {u"https://api.anthropic.com"_s, "ANTHROPIC_API_KEY"},
        {u"https://api.deepseek.com"_s, "DEEPSEEK_API_KEY"},
        {u"https://generativelanguage.googleapis.com"_s, "GEMINI_API_KEY"},
        {u"https://ollama.com"_s, "OLLAMA_API_KEY"}};
    const char* variable = vendors.value(provider.origin());
    if (variable && !qEnvironmentVariableIsEmpty(variable))
        return qEnvironmentVariable(variable).trimmed();
    return qEnvironmentVariable(provider.takesGeneralKey ? "TESSERA_API_KEY" : "TESSERA_EMBEDDINGS_KEY")
        .trimmed();
}

} // namespace

QString findKey(const Provider& provider, const std::stop_token& stop) {
    QString key = keyInEnvironment(provider);
    if (!provider.keyInKeychain)
        return key;
    try {
        useKeychain(stop, [&](GCancellable* cancellable, GError** error) {
            gchar* secret = secret_password_lookup_sync(&schema, cancellable, error, "origin",
                                                        qUtf8Printable(provider.origin()), nullptr);
            key = secret ? QString::fromUtf8(secret) : key;
            secret_password_free(secret);
        });
    } catch (const Error&) {
        if (key.isEmpty())
            throw;
    }
    return key;
}

void storeKey(const Provider& provider, const QString& key, const std::stop_token& stop) {
    useKeychain(stop, [&](GCancellable* cancellable, GError** error) {
        secret_password_store_sync(&schema, SECRET_COLLECTION_DEFAULT,
                                   qUtf8Printable(tr("Tessera key for %1").arg(provider.origin())),
                                   qUtf8Printable(key), cancellable, error, "origin",
                                   qUtf8Printable(provider.origin()), nullptr);
    });
}

} // namespace tessera
