#include "window/file_dialogs.h"

#include "support/error.h"

#include <QRegularExpression>

namespace tessera {
namespace {

QFileDialog* fileDialog(QWidget* window, const QString& title, const QStringList& filters,
                        QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(window, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    dialog->setFileMode(mode);
    return dialog;
}

QString firstExtension(const QString& filter) {
    return filter.section(u"*."_s, 1, 1).section(QRegularExpression(u"[ )]"_s), 0, 0);
}

} // namespace

void chooseFile(QWidget* window, const QString& title, const QString& filter,
                const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = fileDialog(window, title, {filter}, QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, window, chosen);
    dialog->open();
}

void chooseFiles(QWidget* window, const QString& title, const QString& filter,
                 const std::function<void(const QStringList&)>& chosen) {
    QFileDialog* dialog = fileDialog(window, title, {filter}, QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, window, chosen);
    dialog->open();
}

void chooseNewFile(QWidget* window, const QString& title, const QStringList& filters,
                   const QString& suggestion, const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = fileDialog(window, title, filters, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // Qt takes whatever follows a dot, as in "plate 2.5", for an extension.
    const bool hasDot = QFileInfo(suggestion).fileName().contains(u'.');
    dialog->setDefaultSuffix(firstExtension(filters.front()));
    dialog->selectFile(hasDot ? suggestion + u'.' + dialog->defaultSuffix() : suggestion);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(firstExtension(filter)); });
    QObject::connect(dialog, &QFileDialog::fileSelected, window, chosen);
    dialog->open();
}

} // namespace tessera
