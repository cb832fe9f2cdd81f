#include "chat/model_server.h"

#include "support/locations.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <thread>

namespace tessera {
namespace {

std::mutex sharedMutex;
std::shared_ptr<ModelServer> sharedServer;

void requireGguf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(tr("Cannot read the model %1: %2.").arg(path, file.errorString()));
    if (file.read(4) != "GGUF")
        throw Error(tr("%1 is not a GGUF file.").arg(path));
}

QString randomKey() {
    std::array<quint32, 6> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QString::fromLatin1(QByteArrayView(std::as_bytes(std::span(words))).toByteArray().toHex());
}

QStringList argumentsFor(const Provider& file) {
    requireGguf(file.endpoint);
    const int context = file.contextTokens > 0 ? file.contextTokens : ModelServer::defaultContextTokens;
    // With port 0 the system picks one, so no other program can take it first and be sent the key.
    return QStringList{u"--model"_s, file.endpoint, u"--alias"_s, file.model} +
           u"--host 127.0.0.1 --port 0 --ctx-size %1 --parallel 1 --cache-ram 0 --sleep-idle-seconds 900 "
           "--offline --no-ui --no-slots"_s.arg(context)
               .split(u' ');
}

QString addressIn(const QString& log) {
    static const QRegularExpression listening(uR"(server is listening on (http://127\.0\.0\.1:\d+)\n)"_s);
    return listening.match(log).captured(1);
}

/// The first error is the cause, and the others follow from it.
QString complaintIn(const QString& log) {
    static const QRegularExpression error(uR"(^[\d.]+ E (?:\w+: )?(.+)$)"_s,
                                          QRegularExpression::MultilineOption);
    const QRegularExpressionMatch first = error.match(log);
    return (first.hasMatch() ? first.captured(1) : log.trimmed().section(u'\n', -1)).left(300);
}

} // namespace

Provider providerOfFile(const QString& path) {
    requireGguf(path);
    const QFileInfo file(path);
    return {.endpoint = file.absoluteFilePath(), .model = file.completeBaseName()};
}

bool isModelFile(const Provider& provider) {
    return provider.endpoint.startsWith(u'/');
}

// The key goes by the environment, since other users can read a command line.
ModelServer::ModelServer(const Provider& file, const QStringList& moreArguments)
    : m_file(file), m_key(randomKey()),
      m_process(runtimePath(u"bin/llama-server"_s), argumentsFor(file) + moreArguments,
                {u"LLAMA_API_KEY="_s + m_key}) {}

Provider ModelServer::waitUntilReady(const std::stop_token& stop) {
    const QString log =
        m_process.waitForOutput([](const QString& text) { return !addressIn(text).isEmpty(); }, stop);
    if (hasEnded())
        throw Error(tr("llama-server could not run %1: %2").arg(m_file.endpoint, complaintIn(log)));
    return {.endpoint = addressIn(log) + u"/v1"_s, .model = m_file.model};
}

std::shared_ptr<ModelServer> serve(const Provider& file) {
    const std::scoped_lock lock(sharedMutex);
    if (!sharedServer || sharedServer->hasEnded() || sharedServer->file().endpoint != file.endpoint ||
        sharedServer->file().contextTokens != file.contextTokens) {
        sharedServer.reset(); // Two models may not fit at once.
        sharedServer = std::make_shared<ModelServer>(file);
    }
    return sharedServer;
}

std::optional<Provider> servedFile() {
    const std::scoped_lock lock(sharedMutex);
    return sharedServer && !sharedServer->hasEnded() ? std::optional(sharedServer->file()) : std::nullopt;
}

void stopServing() {
    const std::scoped_lock lock(sharedMutex);
    // The system takes a while to free a large model, which the caller need not wait for.
    std::thread([ending = std::move(sharedServer)] {}).detach();
}

} // namespace tessera
