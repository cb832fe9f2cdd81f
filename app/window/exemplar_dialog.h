#pragma once

#include "exemplars/library.h"
#include "kernel/kernel.h"
#include "window/lane.h"

#include <QDialog>

namespace tessera {

/// An exemplar in 3D, beside its text and code. The open part stays as it is. Deletes itself when closed.
class ExemplarDialog : public QDialog {
    Q_OBJECT
public:
    ExemplarDialog(const Exemplar& exemplar, QWidget* parent);

signals:
    void built();

private:
    Kernel m_kernel;
    Lane m_lane;
};

} // namespace tessera
