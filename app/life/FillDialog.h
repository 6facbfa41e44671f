#pragma once

#include "core/life/Clip.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace stonecell::life {

/// Asks how to fill at random, and keeps the answers for the next time.
class FillDialog final : public QDialog
{
    Q_OBJECT

public:
    explicit FillDialog(QWidget *parent);

    double density() const;
    Symmetry symmetry() const;

private:
    QSpinBox *m_percent;
    QComboBox *m_symmetry;
};

} // namespace stonecell::life
