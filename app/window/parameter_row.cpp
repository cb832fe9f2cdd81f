#include "window/parameter_row.h"

#include "window/phrases.h"
#include "window/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QStyle>

namespace tessera {
namespace {

/// A slider has at least this many steps from zero to the value, unless that is an integer of a script.
constexpr double leastSteps = 20;
/// The reach of a slider whose value gives no scale.
constexpr double plainReach = 10;
constexpr int fieldWidth = 68;

} // namespace

ParameterRow::ParameterRow(const QString& name, int nameWidth)
    : m_name(theme::label(fontMetrics().elidedText(name, Qt::ElideMiddle, nameWidth))),
      m_slider(new QSlider(Qt::Horizontal)), m_field(new QLineEdit) {
    setObjectName(name);
    m_name->setFixedWidth(nameWidth);
    m_name->setToolTip(name);
    m_slider->setAccessibleName(name);
    m_slider->setFocusPolicy(Qt::StrongFocus);
    m_field->setAccessibleName(name);
    m_field->setAlignment(Qt::AlignRight);
    m_field->setFixedWidth(fieldWidth);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(m_name);
    row->addWidget(m_slider, 1);
    row->addWidget(m_field);

    m_slider->installEventFilter(this);
    m_field->installEventFilter(this);
    connect(m_slider, &QSlider::valueChanged, this, &ParameterRow::takeSlider);
    connect(m_slider, &QSlider::sliderReleased, this, [this] { placeSlider(false); }, Qt::QueuedConnection);
    connect(m_field, &QLineEdit::editingFinished, this, &ParameterRow::takeField);
}

void ParameterRow::present(const Adjustable& parameter, bool isNew, bool isFaulty) {
    if (std::exchange(m_isFaulty, isFaulty) != isFaulty) {
        m_field->setProperty("faulty", isFaulty);
        m_field->style()->polish(m_field);
    }
    if (m_slider->isSliderDown())
        return;
    m_parameter = parameter;
    placeSlider(isNew);
    if (!m_field->isModified())
        showValue();
}

void ParameterRow::placeSlider(bool isNew) {
    const QSignalBlocker quiet(m_slider);
    const double value = m_parameter.value;
    const double position = value / m_step;
    const bool needsRoom = position > m_slider->maximum() - 0.5 ||
                           position < m_slider->minimum() + (m_slider->minimum() < 0 ? 0.5 : -0.5);
    if (isNew || (needsRoom && !m_isFaulty)) {
        const double size = value == 0 ? plainReach / 2 : std::abs(value);
        m_step = std::pow(10, std::floor(std::log10(size / leastSteps)));
        if (m_parameter.isInteger)
            m_step = std::max(m_step, 1.0);
        const int reach = static_cast<int>(std::ceil(std::max(2 * size / m_step, plainReach)));
        m_slider->setRange(value > 0 ? 1 : -reach, reach);
        m_slider->setPageStep(reach / 10);
    }
    m_slider->setValue(static_cast<int>(
        std::clamp<double>(std::round(value / m_step), m_slider->minimum(), m_slider->maximum())));
}

void ParameterRow::showValue() {
    const QString text = phrases::number(m_parameter.value, 10).remove(QLocale().groupSeparator());
    m_field->setText(text);
    m_field->setCursorPosition(0); // A long number shows its first digits.
}

void ParameterRow::takeSlider(int position) {
    m_parameter.value = QString::number(position * m_step, 'g', 12).toDouble();
    showValue();
    emit valueChosen(m_parameter.value, std::exchange(m_hasMoved, true));
}

void ParameterRow::takeField() {
    const std::optional<double> typed = m_field->isModified() ? typedNumber(m_field->text()) : std::nullopt;
    m_parameter.value = typed.value_or(m_parameter.value);
    showValue();
    if (typed)
        emit valueChosen(*typed, false);
}

bool ParameterRow::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (watched == m_field) {
        // With nothing typed, Undo is meant for the part.
        return event->type() == QEvent::ShortcutOverride && !m_field->isModified() &&
               (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
    if (event->type() == QEvent::MouseButtonPress ||
        (event->type() == QEvent::KeyPress && !key->isAutoRepeat()))
        m_hasMoved = false;
    if (event->type() != QEvent::Wheel)
        return false;
    event->ignore(); // The wheel scrolls the list, and must not change the values that pass under it.
    return true;
}

} // namespace tessera
