#pragma once

#include "app/editor/Delay.h"
#include "app/editor/PublishPreview.h"

#include <QPointer>
#include <QTemporaryDir>

class QBoxLayout;

namespace stonecell {

class Document;
class PublishForm;

/// Chooses a format and its options, shows the result as the document changes, and copies, saves or opens it.
class PublishPanel : public QWidget
{
    Q_OBJECT

public:
    PublishPanel();

    /// Null when there is none.
    void setDocument(Document *document);

    /// Chooses the format, and asks where to save the export.
    void saveAs(const Format &format);
    /// What the user has chosen, as far as a web page takes it; nothing while the panel is closed.
    GivenOptions shownOptions() const;

    QSize sizeHint() const override { return {340, 500}; }

signals:
    void message(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    PublishForm &form() const { return *m_optionsByKind[&m_document->kind()]; }
    void refreshSoon();
    void refresh();
    Result<Exportable> chosen() const;
    Result<Exportable> settled();
    void copy();
    void save();
    void previewInBrowser();
    Result<QStringList> write(const Exportable &board, const QString &path);

    QPointer<Document> m_document;
    QHash<const BoardKind *, PublishForm *> m_optionsByKind; ///< so that each kind keeps its choices
    PublishPreview *m_preview;
    QBoxLayout *m_layout;
    Delay m_refreshTimer{40, [this] { refresh(); }};
    std::optional<QTemporaryDir> m_browserFolder;
};

} // namespace stonecell
