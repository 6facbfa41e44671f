#pragma once

#include "app/life/LifeDocument.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace stonecell::life {

/// The rule as a family and a preset, as text, as check boxes for birth and survival, and as a choice of grid, all in
/// step.
class RulePanel final : public QWidget
{
    Q_OBJECT

public:
    explicit RulePanel(LifeDocument &document);

signals:
    /// A rule has been typed and accepted.
    void entered();

private:
    QWidget *makeCounts();
    void apply(const Result<RuleAndGrid> &rule);
    void applyFamily(int index);
    QWidget *makeSize();
    void applyText();
    void applyCount(bool isAlive, int count, bool livesOn);
    void makeRoomForCells();
    void applyGrid();
    void showError(const Diagnostic &error);
    void refresh();

    LifeDocument &m_document;
    QFormLayout *m_form;
    QComboBox *m_family;
    QComboBox *m_presets;
    QLineEdit *m_text;
    QLabel *m_error;
    std::array<QCheckBox *, 9> m_birth{};
    std::array<QCheckBox *, 9> m_survival{};
    QComboBox *m_shape;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QSpinBox *m_shift;
    QWidget *m_size;
    QWidget *m_counts;
    QWidget *m_editFile;
    QString m_shownRule;
};

} // namespace stonecell::life
