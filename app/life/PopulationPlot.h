#pragma once

#include "app/life/LifeDocument.h"

#include <QTimer>
#include <QWidget>

namespace stonecell::life {

/// The population over the generations that have been run.
class PopulationPlot final : public QWidget
{
    Q_OBJECT

public:
    explicit PopulationPlot(const LifeDocument &document);

    QSize minimumSizeHint() const override { return {100, 7 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Populations &m_populations;
    QTimer m_repaint; ///< It need not keep up with every frame.
};

} // namespace stonecell::life
