#pragma once

#include "core/publish/BoardKind.h"
#include "core/style/Theme.h"

#include <QPointer>
#include <QUndoStack>

namespace stonecell {

/// Where a document came from.
struct Origin
{
    QString name; ///< shown on its tab
    QString path; ///< empty if it has no file
    QString format;
    QString encoding;
    QByteArray bytes; ///< as the file last had them: to decode them anew, and to notice when it changes
    Warnings warnings;
    bool isWhole = true; ///< If not, the file holds more than the document, and must never be written over.
};

/// A text as its file holds it.
struct EncodedText
{
    QByteArray bytes;
    QString encoding = u"UTF-8"_s;
};

/// Takes UTF-8. Any thread may call it.
using Encoder = std::function<EncodedText(const QByteArray &)>;

/// A board that shows the same with these options wherever it goes, since it has no editor's place or selection.
struct Excerpt
{
    ContentPtr content;
    GivenOptions options;
};

/// An open board or post with its file and its undo history. Each kind derives its own, which holds the model and
/// changes it only through commands on the undo stack.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(const BoardKind &kind);
    ~Document() override;

    const BoardKind &kind() const { return m_kind; }
    QUndoStack &undoStack() { return m_undoStack; }
    virtual bool isModified() const { return !m_undoStack.isClean(); }

    /// The post of which this is a diagram, and which takes each of its changes. Null if it stands alone.
    Document *host() const { return m_host; }
    void setHost(Document *host);
    bool hasUnsavedWork() const { return !m_host && isModified(); }

    const Origin &origin() const { return m_origin; }
    void setOrigin(const Origin &origin);
    /// The name without its extension.
    QString baseName() const;

    /// What the editor shows, to publish.
    virtual ContentPtr content() const = 0;
    /// What Save writes, which may be more than is shown, or what that came from.
    virtual ContentPtr contentToSave() const { return content(); }
    /// What the Save As command writes.
    virtual ContentPtr contentToSaveAs() const { return contentToSave(); }
    /// What its host takes.
    virtual ContentPtr contentForHost() const { return contentToSave(); }
    /// What the editor shows with these options of the Publish panel, to add to a post.
    virtual Result<Excerpt> excerpt(const GivenOptions &options) const { return Excerpt{content(), options}; }
    /// How the text that Save writes goes into the file.
    virtual Encoder encoder() const;
    /// A sentence on what Save would take from the file without the user having asked for it, if anything.
    virtual QString lossOnSave() const { return {}; }
    /// One of the two contents above has just been written.
    virtual void noteSaved(const Content &) {}
    /// Calls the function now, and after each change for as long as the receiver lives.
    void follow(const QObject *receiver, const std::function<void()> &update) const;
    /// Completes what is half typed and ends what is running, so that content() is what is on screen.
    void settle() { emit settling(); }
    /// Brings content() up to date with whatever runs in the background, which goes on.
    virtual void catchUp() {}

    /// The format to save in: one that the name implies or else the file's own, if that holds the content, and
    /// otherwise the one that suits it.
    const Format &saveFormat(const Content &content, const QString &path = {}) const;
    /// The file that has just been written becomes the document's.
    void adoptFile(const QString &path, const Format &format, const EncodedText &text);

    /// Empty for the default theme.
    virtual QString themeName() const = 0;
    virtual void setThemeName(const QString &name) = 0;
    /// Its own, or else the one that the user prefers.
    QString shownThemeName() const;
    /// It follows the files of the theme, and changed() tells when they have changed.
    Theme theme() const;
    /// For a document that has no theme of its own, and is shown as the Publish panel would write it.
    virtual void followPublishOptions(const GivenOptions &) {}

    /// Of the words that we add to its pages. It is empty for English, and may be one that we do not know.
    virtual QString languageCode() const = 0;
    virtual void setLanguage(const QString &code) = 0;

signals:
    void changed();
    /// The name, the file or the modified state is different.
    void stateChanged();
    /// Whoever holds input that the model lacks must hand it over now.
    void settling();
    /// Something to tell the user in passing.
    void message(const QString &text);

private:
    const BoardKind &m_kind;
    Origin m_origin;
    QPointer<Document> m_host;
    QUndoStack m_undoStack;
};

} // namespace stonecell
