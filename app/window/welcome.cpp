#include "window/welcome.h"

#include "support/files.h"
#include "window/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace tessera {

Welcome::Welcome(QWidget* parent) : QFrame(parent) {
    constexpr int textWidth = 440;
    setObjectName(u"welcome"_s);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 20, 24, 24);
    column->setSpacing(8);
    column->addWidget(theme::label(tr("Describe a part"), "title"));
    column->addWidget(
        theme::label(tr("Type its specification on the left, or start from an example."), "muted"));
    column->addSpacing(4);
    for (const Json& example : parseJson(readText(u":/examples.json"_s))) {
        const QString specification = example.at("spec");
        auto* button = new QPushButton;
        button->setProperty("role", u"example"_s);
        button->setAccessibleName(example.at("title"));
        button->setCursor(Qt::PointingHandCursor);
        auto* lines = new QVBoxLayout(button);
        lines->setContentsMargins(12, 8, 12, 8);
        lines->setSpacing(2);
        lines->addWidget(theme::label(example.at("title"), "heading"));
        lines->addWidget(theme::label(
            fontMetrics().elidedText(specification.simplified(), Qt::ElideRight, textWidth), "muted"));
        button->setFixedSize(textWidth + 28, lines->sizeHint().height());
        column->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, specification] { emit chosen(specification); });
    }
}

} // namespace tessera
