#include "window/local_model_dialog.h"

#include "chat/model_server.h"
#include "local/discovery.h"
#include "support/memory.h"
#include "window/file_dialogs.h"
#include "window/phrases.h"
#include "window/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QElapsedTimer>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>

namespace tessera {
namespace {

constexpr int downloadIntervalMs = 100;
constexpr int progressSteps = 1000;
constexpr int textWidth = 500;
constexpr int indent = 22;

QLabel* note(const QString& text = {}, const char* role = "muted") {
    QLabel* label = theme::label(text, role);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    return label;
}

} // namespace

LocalModelDialog::LocalModelDialog(LocalSources sources, std::optional<Provider> current, QWidget* parent)
    : QDialog(parent), m_sources(std::move(sources)), m_current(std::move(current)),
      m_useServer(new QRadioButton(tr("A &server that is running"))),
      m_useOffer(new QRadioButton(tr("A model to &download"))),
      m_useFile(new QRadioButton(tr("Your own GGUF &file"))), m_servers(new QComboBox),
      m_offers(new QComboBox), m_file(new QLineEdit), m_serverNote(note()), m_offerNote(note()),
      m_progress(new QProgressBar), m_result(note({}, "")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Local Model"));
    layOut();
    for (const Offer& offered : m_sources.offers)
        m_offers->addItem(offered.name, offered.path());
    m_offers->setCurrentIndex(m_sources.offerFor(physicalMemory()));
    m_useOffer->setEnabled(offer() != nullptr);
    (offer() ? m_useOffer : m_useFile)->setChecked(true);
    if (m_current && isModelFile(*m_current)) {
        m_hasChosen = true;
        if (const int index = m_offers->findData(m_current->endpoint); index >= 0)
            m_offers->setCurrentIndex(index);
        else
            m_file->setText(m_current->endpoint);
        m_useFile->setChecked(!m_file->text().isEmpty());
    }

    for (QRadioButton* choice : {m_useServer, m_useOffer, m_useFile})
        connect(choice, &QRadioButton::clicked, this, [this] {
            m_hasChosen = true;
            tell({});
            refresh();
        });
    connect(m_servers, &QComboBox::activated, m_useServer, &QRadioButton::click);
    connect(m_offers, &QComboBox::activated, m_useOffer, &QRadioButton::click);
    connect(m_file, &QLineEdit::textChanged, m_useFile, &QRadioButton::click);
    connect(&m_lane, &Lane::busyChanged, this, &LocalModelDialog::refresh);
    connect(&m_lane, &Lane::failed, this, [this](const QString& message) { tell(message, true); });
    lookForServers();
    refresh();
    m_go->setFocus();
}

QWidget* LocalModelDialog::makeChoices() {
    auto* lookAgain = new QPushButton(tr("&Look Again"));
    auto* browse = new QPushButton(tr("C&hoose…"));
    connect(lookAgain, &QPushButton::clicked, this, &LocalModelDialog::lookForServers);
    connect(browse, &QPushButton::clicked, this, &LocalModelDialog::chooseFile);

    auto* choices = new QWidget;
    auto* grid = new QGridLayout(choices);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(0);
    grid->setColumnMinimumWidth(0, indent);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(2, 8);
    const auto add = [grid](QRadioButton* choice, QWidget* field, QPushButton* button, QLabel* remark) {
        const int row = grid->rowCount();
        field->setAccessibleName(choice->text().remove(u'&'));
        field->setMinimumHeight(30);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(choice, row, 0, 1, 4);
        grid->addWidget(field, row + 1, 1, 1, button ? 1 : 3);
        if (button) {
            button->setAutoDefault(false);
            grid->addWidget(button, row + 1, 3);
        }
        grid->addWidget(remark, row + 2, 1, 1, 3);
        grid->setRowMinimumHeight(row + 3, 8);
    };
    add(m_useServer, m_servers, lookAgain, m_serverNote);
    add(m_useOffer, m_offers, nullptr, m_offerNote);
    add(m_useFile, m_file, browse, note(tr("It stays where it is. A model made for code does best.")));
    return choices;
}

void LocalModelDialog::layOut() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Close);
    m_go = buttons->button(QDialogButtonBox::Ok);
    m_go->setProperty("role", u"primary"_s);
    m_stop = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &LocalModelDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &LocalModelDialog::reject);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_lane.cancel();
        tell(m_isDownloading ? tr("Paused. What has arrived is kept.") : QString());
    });
    m_progress->setTextVisible(false);
    QSizePolicy keepsRoom = m_progress->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsRoom);
    m_result->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_result->setMinimumSize(textWidth, 2 * fontMetrics().lineSpacing());
    for (const auto& [name, widget] :
         std::initializer_list<std::pair<const char*, QWidget*>>{{"servers", m_servers},
                                                                 {"offerNote", m_offerNote},
                                                                 {"file", m_file},
                                                                 {"result", m_result},
                                                                 {"go", m_go},
                                                                 {"pause", m_stop}})
        widget->setObjectName(name);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 14);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(note(tr("A local model builds what the reader cannot. It needs no account, and your "
                              "specifications stay on this computer.")));
    column->addSpacing(6);
    column->addWidget(m_choices = makeChoices());
    column->addWidget(m_progress);
    column->addWidget(m_result);
    column->addWidget(buttons);
}

void LocalModelDialog::lookForServers() {
    m_serverNote->setText(tr("Looking for Ollama and llama.cpp…"));
    m_useServer->setEnabled(!m_found.empty());
    m_search.replace([this, addresses = m_sources.servers](const std::stop_token& stop) {
        return [this, found = findRunningModels(addresses, stop)] { showServers(found); };
    });
}

void LocalModelDialog::showServers(std::vector<Provider> found) {
    m_found = std::move(found);
    m_servers->clear();
    for (const Provider& provider : m_found) {
        m_servers->addItem(tr("%1 (%2, port %3)")
                               .arg(provider.model.section(u'/', -1),
                                    provider.protocol == Protocol::Ollama ? u"Ollama"_s : u"llama.cpp"_s,
                                    QString::number(QUrl(provider.endpoint).port(80))));
        if (m_current && m_current->model == provider.model)
            m_servers->setCurrentIndex(m_servers->count() - 1);
    }
    m_serverNote->setText(m_found.empty() ? tr("No Ollama or llama.cpp server with a model was found.")
                                          : tr("Ready now, with nothing to download."));
    m_useServer->setEnabled(!m_found.empty());
    if (!m_found.empty() && !m_hasChosen)
        m_useServer->setChecked(true);
    else if (m_found.empty() && m_useServer->isChecked())
        m_useFile->setChecked(true);
    refresh();
}

void LocalModelDialog::chooseFile() {
    tessera::chooseFile(this, tr("Choose a Model"), tr("GGUF models (*.gguf)"),
                        [this](const QString& path) { m_file->setText(path); });
}

const Offer* LocalModelDialog::offer() const {
    return m_offers->currentIndex() < 0 ? nullptr : &m_sources.offers[m_offers->currentIndex()];
}

QString LocalModelDialog::describe(const Offer& offer) const {
    const QString folder = QFileInfo(offer.path()).path().replace(QDir::homePath() + u'/', u"~/"_s);
    const QString terms = tr("It suits a computer with %1 GB of memory. Its licence is %2.")
                              .arg(phrases::number(double(offer.memoryBytes) / 1e9), offer.licence);
    if (QFile::exists(offer.path()))
        return tr("Already downloaded to %1. %2").arg(folder, terms);
    return tr("About %1 from %2, to be kept in %3. %4")
        .arg(dataSize(offer.roughBytes), offer.url.host(), folder, terms);
}

void LocalModelDialog::refresh() {
    const bool isBusy = m_lane.isBusy();
    m_choices->setEnabled(!isBusy);
    m_servers->setEnabled(!m_found.empty());
    m_progress->setVisible(isBusy);
    m_stop->setVisible(isBusy);
    m_stop->setText(m_isDownloading ? tr("&Pause") : tr("S&top"));
    m_go->setVisible(!isBusy);
    m_go->setEnabled(!m_useFile->isChecked() || !m_file->text().trimmed().isEmpty());
    m_offerNote->setText(offer() ? describe(*offer()) : QString());
    if (!m_useOffer->isChecked() || QFile::exists(offer()->path()))
        m_go->setText(tr("&Use This Model"));
    else if (const qint64 received = bytesReceived(offer()->path()); received > 0)
        m_go->setText(tr("&Resume from %1").arg(dataSize(received)));
    else
        m_go->setText(tr("Do&wnload %1").arg(dataSize(offer()->roughBytes)));
}

void LocalModelDialog::accept() {
    if (m_lane.isBusy())
        return;
    m_hasChosen = true;
    if (m_useServer->isChecked())
        finish(m_found[m_servers->currentIndex()]);
    else if (m_useFile->isChecked())
        use(m_file->text().trimmed());
    else if (QFile::exists(offer()->path()))
        use(offer()->path());
    else
        fetchAndUse(*offer());
}

void LocalModelDialog::work(const Lane::Job& job) {
    m_progress->setRange(0, 0);
    m_lane.replace(job);
    refresh();
}

void LocalModelDialog::fetchAndUse(const Offer& offer) {
    m_isDownloading = true;
    tell(tr("Connecting to %1…").arg(offer.url.host()));
    work([this, url = offer.url, path = offer.path()](const std::stop_token& stop) {
        QElapsedTimer sinceLast;
        download(url, path, stop, [&](const DownloadProgress& progress) {
            if (sinceLast.isValid() && sinceLast.elapsed() < downloadIntervalMs)
                return;
            sinceLast.start();
            QMetaObject::invokeMethod(
                this,
                [this, progress, stop] {
                    if (!stop.stop_requested())
                        showProgress(progress);
                },
                Qt::QueuedConnection);
        });
        return [this, path] { use(path); };
    });
}

void LocalModelDialog::use(const QString& path) {
    m_isDownloading = false;
    tell(tr("Loading the model…"));
    work([this, path, current = m_current](const std::stop_token& stop) {
        const Provider file = providerOfFile(path);
        // The file that is in use keeps the context that was set for it.
        const Provider provider = current && current->endpoint == file.endpoint ? *current : file;
        try {
            serve(provider)->waitUntilReady(stop);
        } catch (const Cancelled&) {
            stopServing();
            throw;
        }
        return [this, provider] { finish(provider); };
    });
}

void LocalModelDialog::finish(const Provider& provider) {
    emit chosen(provider);
    QDialog::accept();
}

void LocalModelDialog::showProgress(const DownloadProgress& progress) {
    m_progress->setRange(0, progressSteps);
    m_progress->setValue(static_cast<int>(progress.done * progressSteps / progress.total));
    tell(progress.stage == DownloadProgress::Checking
             ? tr("Checking its SHA-256…")
             : tr("%1 of %2. Leave this open, and work on meanwhile.")
                   .arg(dataSize(progress.done), dataSize(progress.total)));
}

void LocalModelDialog::tell(const QString& message, bool isError) {
    theme::tell(*m_result, message, isError);
}

} // namespace tessera
