#pragma once

#include "app/publish/Export.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace stonecell {

/// The form at the top of the Publish panel, for one kind of board.
class PublishForm : public QWidget
{
    Q_OBJECT

public:
    enum class Use { Export, Print };

    /// For printing, the format is fixed.
    explicit PublishForm(const BoardKind &kind, Use use = Use::Export);

    const Format &format() const;
    /// Those of the rows that are shown.
    GivenOptions options() const;
    /// Chooses the language that a document remembers, with no signal.
    void showLanguage(const QString &code);

signals:
    void changed();
    /// With the code to remember. changed() follows.
    void languageChosen(const QString &code);

private:
    const PublishChoice::Alternative &chosenAlternative(qsizetype choice) const;
    void listThemes();
    void addLanguageRow();
    void addPaperRows();
    void chooseForPrint();
    void rememberChoices(Use use);
    void showWhatApplies();

    const BoardKind &m_kind;
    QList<const Format *> m_formats;
    QFormLayout *m_form;
    QComboBox *m_format;
    QList<QComboBox *> m_choices;
    QList<QLineEdit *> m_typedValues; ///< one for each choice
    QComboBox *m_theme;
    QComboBox *m_darkTheme;
    QComboBox *m_language;
    QSpinBox *m_cellSize;
    QLineEdit *m_caption;
    QComboBox *m_paper;
    QSpinBox *m_perPage;
    QComboBox *m_stoneSize;
    QCheckBox *m_fragment;
    QCheckBox *m_assets;
};

} // namespace stonecell
