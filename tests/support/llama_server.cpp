#include "support/llama_server.h"

#include "chat/http.h"
#include "support/locations.h"

#include <QFile>
#include <QTcpServer>
#include <QTest>

namespace tessera::testing {

bool LlamaServer::hasModel() {
    return QFile::exists(qEnvironmentVariable("TESSERA_TEST_MODEL"));
}

QStringList LlamaServer::grammar(const QString& name) {
    return {u"--grammar-file"_s, QStringLiteral(SOURCE_FOLDER "/tests/fixtures/%1.gbnf").arg(name)};
}

LlamaServer::LlamaServer(int context, const QStringList& arguments) {
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    const QString port = QString::number(probe.serverPort());
    probe.close();
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start(
        runtimePath(u"bin/llama-server"_s),
        QStringList{u"-m"_s, qEnvironmentVariable("TESSERA_TEST_MODEL")} + arguments +
            u"--host 127.0.0.1 --port %1 -c %2 -np 1 --alias small --offline"_s.arg(port).arg(context).split(
                u' '));
    m_provider = {Protocol::OpenAi, u"http://127.0.0.1:%1/v1"_s.arg(port), u"small"_s};
    if (!QTest::qWaitFor([&] { return fetch({QUrl(m_provider.root() + u"/health"_s)}, {}).succeeded(); },
                         60000))
        throw Error(u"llama-server did not start."_s);
}

LlamaServer::~LlamaServer() {
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace tessera::testing
