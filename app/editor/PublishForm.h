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
    enum class Use { Export, Print, Block };

    /// For printing, and for a block of a post, the format is fixed.
    explicit PublishForm(const BoardKind &kind, Use use = Use::Export);

    const Format &format() const;
    void chooseFormat(const Format &format);
    /// Those of the rows that are shown.
    GivenOptions options() const;
    /// Sets the rows as near to these as they go, with no signal.
    void showOptions(const GivenOptions &given);
    /// The options that were shown, with what the user has changed since. Those that no row can show are kept.
    GivenOptions withChanges(GivenOptions shown, const GivenOptions &rowsBefore) const;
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
    void prepareForBlock();
    void rememberChoices();
    void showWhatApplies();

    const BoardKind &m_kind;
    Use m_use;
    const QList<PublishChoice> m_offered;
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
