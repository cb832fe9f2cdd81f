#include "window/provider_dialog.h"

#include "chat/client.h"
#include "chat/keys.h"
#include "chat/model_server.h"
#include "window/phrases.h"
#include "window/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tessera {
namespace {

struct Preset {
    const char* name;
    Protocol protocol;
    const char* endpoint;
};

/// "None" comes before these. The first of each protocol stands for any other address.
constexpr std::array<Preset, 6> presets{
    {{QT_TRANSLATE_NOOP("tessera", "llama.cpp or another OpenAI-compatible server"), Protocol::OpenAi,
      "http://127.0.0.1:8080/v1"},
     {"Ollama", Protocol::Ollama, "http://127.0.0.1:11434"},
     {"Anthropic", Protocol::Anthropic, "https://api.anthropic.com"},
     {"OpenAI", Protocol::OpenAi, "https://api.openai.com/v1"},
     {"DeepSeek", Protocol::OpenAi, "https://api.deepseek.com/v1"},
     {"Gemini", Protocol::OpenAi, "https://generativelanguage.googleapis.com/v1beta/openai"}}};

/// After the presets, and only while such a model is in use.
constexpr int fileIndex = 1 + presets.size();

int presetIndex(const Provider& provider) {
    if (isModelFile(provider))
        return fileIndex;
    const auto* found = std::ranges::find_if(presets, [&](const Preset& p) {
        return p.protocol == provider.protocol && provider.endpoint == QLatin1StringView(p.endpoint);
    });
    return 1 + static_cast<int>((found != presets.end()
                                     ? found
                                     : std::ranges::find(presets, provider.protocol, &Preset::protocol)) -
                                presets.begin());
}

} // namespace

ProviderDialog::ProviderDialog(Settings settings, QWidget* parent)
    : QDialog(parent), m_settings(std::move(settings)), m_preset(new QComboBox), m_endpoint(new QLineEdit),
      m_model(new QComboBox), m_key(new QLineEdit), m_context(new QSpinBox), m_exemplars(new QSpinBox),
      m_vision(new QCheckBox(tr("The model takes p&ictures"))),
      m_test(new QPushButton(tr("Test Connection"))), m_result(theme::label({})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Model Settings"));
    m_preset->addItem(tr("None: work offline"));
    for (const Preset& preset : presets)
        m_preset->addItem(tessera::tr(preset.name));
    if (m_settings.provider && isModelFile(*m_settings.provider))
        m_preset->addItem(tr("Local model, run by Tessera"));
    m_model->setEditable(true);
    m_key->setEchoMode(QLineEdit::Password);
    m_context->setRange(0, 10'000'000);
    m_context->setSingleStep(1024);
    m_context->setSuffix(tr(" tokens"));
    m_exemplars->setRange(0, 32);
    m_exemplars->setValue(m_settings.exemplarCount);
    layOut();

    connect(m_preset, &QComboBox::currentIndexChanged, this, &ProviderDialog::choosePreset);
    connect(m_test, &QPushButton::clicked, this, &ProviderDialog::test);
    connect(&m_lane, &Lane::failed, this, [this](const QString& message) { tell(message, true); });
    choosePreset(0);
    if (const std::optional<Provider>& saved = m_settings.provider) {
        m_preset->setCurrentIndex(presetIndex(*saved));
        m_endpoint->setText(saved->endpoint);
        m_model->setCurrentText(saved->model);
        m_context->setValue(saved->contextTokens);
        m_vision->setChecked(saved->seesPictures);
        if (saved->keyInKeychain)
            m_key->setPlaceholderText(tr("Saved in the system keychain"));
    }
}

void ProviderDialog::layOut() {
    QLabel* promise = theme::label(tr("A model builds what the reader cannot. It gets the specification and "
                                      "its exemplars, or a sketch to redraw, only when you ask for it."),
                                   "muted");
    promise->setWordWrap(true);
    m_result->setWordWrap(true);
    m_result->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_result->setMinimumHeight(3 * fontMetrics().height());
    m_result->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->addButton(m_test, QDialogButtonBox::ResetRole);
    QPushButton* local = buttons->addButton(tr("&Local Model…"), QDialogButtonBox::ResetRole);
    local->setObjectName("local");
    connect(local, &QPushButton::clicked, this, [this] {
        reject();
        emit localModelWanted();
    });
    buttons->button(QDialogButtonBox::Save)->setProperty("role", u"primary"_s);
    connect(buttons, &QDialogButtonBox::accepted, this, &ProviderDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ProviderDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->setSpacing(10);
    form->addRow(promise);
    for (const auto& [name, text, widget] : std::initializer_list<std::tuple<const char*, QString, QWidget*>>{
             {"provider", tr("&Provider"), m_preset},
             {"endpoint", tr("&Endpoint"), m_endpoint},
             {"model", tr("&Model"), m_model},
             {"key", tr("&Key"), m_key},
             {"context", tr("Con&text"), m_context},
             {"vision", QString(), m_vision},
             {"exemplars", tr("E&xemplars"), m_exemplars}}) {
        widget->setObjectName(name);
        widget->setMinimumHeight(28);
        form->addRow(text, widget);
    }
    form->addRow(m_result);
    form->addRow(buttons);
    m_test->setObjectName("test");
    m_result->setObjectName("result");
    setMinimumWidth(520);
}

void ProviderDialog::choosePreset(int index) {
    m_lane.cancel();
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_endpoint, m_model, m_key, m_context, m_vision, m_test})
        widget->setEnabled(index > 0);
    m_model->clear();
    m_key->clear(); // A key goes only to the provider that it was typed for.
    m_key->setPlaceholderText(tr("Kept in the system keychain; or set TESSERA_API_KEY"));
    m_result->clear();
    if (index != fileIndex) {
        m_endpoint->setText(index > 0 ? QString::fromLatin1(presets[index - 1].endpoint) : QString());
        m_context->setSpecialValueText(tr("Ask the server"));
        return;
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{m_endpoint, m_model, m_key, m_vision})
        widget->setEnabled(false);
    m_endpoint->setText(m_settings.provider->endpoint);
    m_model->setCurrentText(m_settings.provider->model);
    m_key->setPlaceholderText(tr("A new one each time it starts"));
    m_context->setSpecialValueText(tr("Default: %1 tokens").arg(ModelServer::defaultContextTokens));
}

std::optional<Provider> ProviderDialog::provider() const {
    if (m_preset->currentIndex() == 0)
        return {};
    if (m_preset->currentIndex() == fileIndex) {
        Provider file = *m_settings.provider;
        file.contextTokens = m_context->value();
        return file;
    }
    Provider chosen{presets[m_preset->currentIndex() - 1].protocol, m_endpoint->text().trimmed(),
                    m_model->currentText().trimmed(), m_context->value()};
    const std::optional<Provider>& before = m_settings.provider;
    const QString origin = chosen.origin();
    chosen.keyInKeychain =
        !m_key->text().trimmed().isEmpty() || (before && before->keyInKeychain && before->origin() == origin);
    chosen.seesPictures = m_vision->isChecked();
    return chosen;
}

void ProviderDialog::tell(const QString& message, bool isError) {
    theme::tell(*m_result, message, isError);
}

void ProviderDialog::test() {
    try {
        const Provider chosen = provider().value_or(Provider());
        tell(tr("Connecting…"), false);
        m_lane.cancel();
        m_lane.replace([this, chosen, typed = m_key->text().trimmed()](const std::stop_token& stop) {
            const auto client = [&](const Provider& provider) {
                return typed.isEmpty() ? clientFor(provider, stop) : ChatClient(provider, typed);
            };
            const QStringList models = client(chosen).models(stop);
            Provider tried = chosen;
            tried.model = chosen.model.isEmpty() ? models.value(0) : chosen.model;
            return [this, models, model = tried.model, context = client(tried).contextTokens(stop)] {
                m_model->clear();
                m_model->addItems(models);
                m_model->setCurrentText(model);
                const bool isListed = models.contains(model);
                tell(isListed ? tr("Connected. %1 will be used with a context of %2 tokens.")
                                    .arg(model, phrases::number(context, 9))
                              : tr("Connected, but the server does not list “%1”.").arg(model),
                     !isListed);
            };
        });
    } catch (const Error& error) {
        tell(error.message(), true);
    }
}

void ProviderDialog::accept() {
    try {
        Settings settings = m_settings;
        settings.provider = provider();
        settings.exemplarCount = m_exemplars->value();
        if (settings.provider && settings.provider->model.isEmpty())
            throw Error(tr("Name the model. Test Connection lists those that the server has."));
        m_lane.cancel();
        m_lane.replace([this, settings, key = m_key->text().trimmed()](const std::stop_token& stop) {
            if (settings.provider && !key.isEmpty())
                storeKey(*settings.provider, key, stop);
            return [this, settings] {
                emit saved(settings);
                QDialog::accept();
            };
        });
    } catch (const Error& error) {
        tell(error.message(), true);
    }
}

} // namespace tessera
