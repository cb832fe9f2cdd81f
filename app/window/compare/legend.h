#pragma once

#include <QWidget>

namespace tessera {

class Comparison;

/// What the colours in the view mean. For the deviation map it is a histogram over a scale in millimetres.
class Legend : public QWidget {
    Q_OBJECT
public:
    explicit Legend(const Comparison& comparison);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Comparison& m_comparison;
};

} // namespace tessera
