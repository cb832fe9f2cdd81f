#include "window/theme.h"

#include "support/files.h"
#include "window/habits.h"

#include <QApplication>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QScreen>
#include <QStyleHints>
#include <QSvgRenderer>

namespace tessera::theme {
namespace {

struct Shades {
    const char* name;
    QRgb light;
    QRgb dark;
};

/// In the order of Role.
constexpr std::array<Shades, 10> shades{{{"panel", 0xf4f5f7, 0x25282d},
                                         {"field", 0xffffff, 0x1b1d21},
                                         {"hover", 0xe2e6ec, 0x363b43},
                                         {"divider", 0xd3d8df, 0x3d424a},
                                         {"text", 0x1d232b, 0xe4e7eb},
                                         {"muted", 0x636d7a, 0x9aa2ad},
                                         {"accent", 0x2a6fdb, 0x3d82ec},
                                         {"good", 0x1c8447, 0x55c487},
                                         {"warning", 0xa86400, 0xf0b04a},
                                         {"bad", 0xc9302c, 0xf4756f}}};

bool isDark = false;

class LineIcon : public QIconEngine {
public:
    LineIcon(QString name, Role role) : m_name(std::move(name)), m_role(role) {}

    QIconEngine* clone() const override { return new LineIcon(m_name, m_role); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        static QSvgRenderer sheet(u":/icons.svg"_s);
        const QColor ink = colour(mode == QIcon::Disabled ? Role::Muted
                                  : state == QIcon::On    ? Role::Accent
                                                          : m_role);
        const QString key = m_name + ink.name() + u" %1 %2"_s.arg(size.width()).arg(size.height());
        QPixmap picture;
        if (QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.scale(size.width() / 24.0, size.height() / 24.0);
        sheet.render(&painter, m_name, sheet.boundsOnElement(m_name));
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(0, 0, 24, 24, ink);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_name;
    Role m_role;
};

QPalette makePalette() {
    QPalette palette(colour(Role::Field), colour(Role::Panel));
    for (const QPalette::ColorRole text :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(text, colour(Role::Text));
        palette.setColor(QPalette::Disabled, text, colour(Role::Muted));
    }
    for (const QPalette::ColorRole accent : {QPalette::Accent, QPalette::Highlight, QPalette::Link})
        palette.setColor(accent, colour(Role::Accent));
    palette.setColor(QPalette::Base, colour(Role::Field));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, colour(Role::Muted));
    return palette;
}

} // namespace

void apply(Settings::Theme choice) {
    isDark = choice == Settings::Theme::System
                 ? QApplication::styleHints()->colorScheme() != Qt::ColorScheme::Light
                 : choice == Settings::Theme::Dark;
    QString sheet = readText(u":/style.qss"_s);
    for (size_t role = 0; role < shades.size(); ++role)
        sheet.replace(u'@' + QLatin1StringView(shades[role].name), colour(static_cast<Role>(role)).name());
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(u"Fusion"_s);
    QApplication::setPalette(makePalette());
    qApp->setStyleSheet(sheet);
}

QColor colour(Role role) {
    const Shades& both = shades[static_cast<size_t>(role)];
    return isDark ? both.dark : both.light;
}

QColor exemplarColour(int pick) {
    // No red or amber, which mark what is unmet.
    constexpr std::array<QRgb, 8> colours{0x4c93f5, 0x2fb87f, 0xb07cf0, 0xe873b4,
                                          0x22b5cf, 0xa3b52e, 0x8088f0, 0xb98a63};
    return colours[pick % colours.size()];
}

QColor tint(QColor colour) {
    colour.setAlpha(isDark ? 96 : 72);
    return colour;
}

QIcon icon(const QString& name, Role role) {
    return QIcon(new LineIcon(name, role));
}

QLabel* label(const QString& text, const char* role) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    made->setProperty("role", QLatin1StringView(role));
    return made;
}

void resizeWithinScreen(QWidget& window, QSize wanted) {
    window.resize(wanted.boundedTo(window.screen()->availableSize() - QSize(16, 64)));
}

void tell(QLabel& label, const QString& message, bool isError) {
    label.setStyleSheet(u"color: "_s + colour(isError ? Role::Bad : Role::Text).name());
    label.setText(message);
}

QIcon thumbnailOf(const QString& path) {
    const QPixmap picture(habits::thumbnailPath(path));
    return picture.isNull() ? icon(u"solid"_s, Role::Muted) : picture;
}

} // namespace tessera::theme
