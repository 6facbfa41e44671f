#include "app/life/FillDialog.h"

#include "core/base/Strings.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace stonecell::life {

FillDialog::FillDialog(QWidget *parent) : QDialog(parent), m_percent(new QSpinBox), m_symmetry(new QComboBox)
{
    setWindowTitle(tr("Random fill"));
    m_percent->setObjectName(u"fillDensity"_s);
    m_percent->setRange(1, 100);
    m_percent->setValue(50);
    m_percent->setSuffix(tr("%"));
    m_symmetry->setObjectName(u"fillSymmetry"_s);
    m_symmetry->addItems({tr("None"), tr("Left and right"), tr("Left and right, top and bottom"), tr("Half turn"),
                          tr("Diagonal, in a square"), tr("Quarter turn, in a square"), tr("Every way, in a square")});
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *form = new QFormLayout(this);
    form->addRow(tr("&Density"), m_percent);
    form->addRow(tr("&Symmetry"), m_symmetry);
    form->addRow(buttons);
}

double FillDialog::density() const
{
    return m_percent->value() / 100.0;
}

Symmetry FillDialog::symmetry() const
{
    return Symmetry(m_symmetry->currentIndex());
}

} // namespace stonecell::life

#include "moc_FillDialog.cpp"
