#include "chat/keys.h"
#include "support/files.h"
#include "support/testing.h"

#include <QDirIterator>
#include <QProcess>

using namespace tessera;
using namespace tessera::testing;

/// Makes no request: it only asks which key an address would get.
class KeysTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;
    QProcess m_bus;
    QProcess m_keyring;
    const Provider m_saved{.endpoint = u"https://one.invalid/v1"_s, .keyInKeychain = true};

private slots:
    void initTestCase() {
        qputenv("DBUS_SESSION_BUS_ADDRESS",
                "unix:path=" + QUrl::toPercentEncoding(m_scratch.filePath(u"bus"_s), "/"));
        qputenv("XDG_RUNTIME_DIR", m_scratch.path().toUtf8());
        qputenv("HOME", m_scratch.path().toUtf8());
    }

    void aVendorsVariableGoesOnlyToThatVendor() {
        qputenv("OPENAI_API_KEY", "vendor");
        QCOMPARE(findKey({.endpoint = u"https://api.openai.com/v1"_s}), u"vendor");
        QCOMPARE(findKey({.endpoint = u"https://api.openai.com.invalid/v1"_s}), QString());
        qputenv("TESSERA_API_KEY", " general\n");
        QCOMPARE(findKey({.endpoint = u"https://one.invalid"_s}), u"general");
        qunsetenv("TESSERA_API_KEY");
    }

    void withoutAKeychainItSaysWhatToDo() {
        VERIFY_CONTAINS(errorOf([&] { storeKey(m_saved, u"key-of-this-test"_s); }), u"TESSERA_API_KEY");
    }

    void aRealKeychainHoldsTheKeyForOneOrigin() {
        const QString configuration = m_scratch.write(
            u"bus.conf"_s, "<busconfig><type>session</type><listen>" + qgetenv("DBUS_SESSION_BUS_ADDRESS") +
                               R"(</listen><policy context="default"><allow send_destination="*"/>)"
                               R"(<allow receive_sender="*"/><allow own="*"/></policy></busconfig>)");
        m_bus.start(u"dbus-daemon"_s, {u"--config-file"_s, configuration, u"--print-address"_s});
        QVERIFY(m_bus.waitForReadyRead());
        m_keyring.start(u"gnome-keyring-daemon"_s,
                        {u"--foreground"_s, u"--unlock"_s, u"--components=secrets"_s});
        m_keyring.write("password of this test");
        m_keyring.closeWriteChannel();
        QTRY_VERIFY_WITH_TIMEOUT(
            errorOf([&] { storeKey(m_saved, u"key-of-this-test"_s); }).startsWith(u"(nothing"), 20000);

        QCOMPARE(findKey(m_saved), u"key-of-this-test");
        QCOMPARE(findKey({.endpoint = u"https://two.invalid/v1"_s, .keyInKeychain = true}), QString());
        for (QDirIterator file(m_scratch.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             file.hasNext();)
            QVERIFY(!readFile(file.next()).contains("key-of-this-test"));
    }

    void cleanupTestCase() {
        for (QProcess* process : {&m_keyring, &m_bus}) {
            process->kill();
            process->waitForFinished();
        }
    }
};

SUITE(KeysTest)
#include "keys_test.moc"
