// tessera-learn: the only process that loads LibTorch. Its messages are CBOR:
//   {train: Training}      gives {progress: text}…, then {result: summary} or {error}
//   {weights: path, spec}  gives {result: Guess} or {error}.

#include "network/network.h"
#include "network/trainer.h"
#include "support/child_process.h"

#include <malloc.h>

#include <QFileInfo>

namespace tessera::learn {
namespace {

class Server {
public:
    Json answer(const Json& request, const Channel& channel) {
        try {
            if (request.contains("train"))
                return {{"result", runTraining(request.at("train").get<Training>(), [&](const QString& text) {
                             channel.send(encode({{"progress", text}}));
                         })}};
            load(request.at("weights"));
            const Passage passage = passageOf(request.at("spec"));
            return {{"result", toJson(guessFrom(m_network->predict(passage), passage.numbers))}};
        } catch (const std::exception& error) {
            return {{"error", QString::fromUtf8(error.what()).section(u'\n', 0, 0)}};
        }
    }

private:
    void load(const QString& path) {
        const std::pair file(path, QFileInfo(path).lastModified());
        if (file == m_file)
            return;
        m_network = std::make_unique<Network>(Weights::load(path), Network::Use::Answering, 1);
        m_file = file;
    }

    std::pair<QString, QDateTime> m_file;
    std::unique_ptr<Network> m_network;
};

} // namespace
} // namespace tessera::learn

int main() {
    using namespace tessera;
    // Each step allocates the same large tensors again, and fresh pages from the system are slow.
    mallopt(M_MMAP_THRESHOLD, 1 << 25);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    const Channel channel = Channel::toParent();
    learn::Server server;
    while (const std::optional<QByteArray> request = channel.receive())
        channel.send(encode(server.answer(decode(*request), channel)));
    std::_Exit(0);
}
