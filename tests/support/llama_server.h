#pragma once

#include "chat/provider.h"

#include <QProcess>

namespace tessera::testing {

/// A real llama-server on loopback, with the small model that tests/run fetches.
class LlamaServer {
public:
    static bool hasModel();
    /// The arguments that hold it to a grammar of tests/fixtures.
    static QStringList grammar(const QString& name);

    /// Returns once it answers, or throws an Error.
    explicit LlamaServer(int context, const QStringList& arguments = {});
    ~LlamaServer();

    const Provider& provider() const { return m_provider; }

private:
    QProcess m_process;
    Provider m_provider;
};

} // namespace tessera::testing
