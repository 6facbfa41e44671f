#include "app/editor/Document.h"

#include "app/editor/Preferences.h"
#include "app/editor/ThemeLibrary.h"
#include "core/io/Gzip.h"

#include <QFileInfo>

namespace stonecell {

Document::Document(const BoardKind &kind) : m_kind(kind)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::stateChanged);
    connect(&ThemeLibrary::instance(), &ThemeLibrary::themeChanged, this, [this](const QString &name) {
        // An empty name says that the defaults have changed.
        if (name.isEmpty() || name == shownThemeName())
            emit changed();
    });
}

Document::~Document()
{
    // The stack signals as it empties itself, when the derived document is already gone.
    m_undoStack.disconnect(this);
}

void Document::setOrigin(const Origin &origin)
{
    m_origin = origin;
    emit stateChanged();
}

void Document::setHost(Document *host)
{
    m_host = host;
    emit stateChanged();
}

void Document::follow(const QObject *receiver, const std::function<void()> &update) const
{
    connect(this, &Document::changed, receiver, update);
    update();
}

Encoder Document::encoder() const
{
    return [](const QByteArray &utf8) { return EncodedText{utf8}; };
}

QString Document::baseName() const
{
    return m_origin.path.isEmpty() ? m_origin.name : QFileInfo(withoutGzipSuffix(m_origin.path)).completeBaseName();
}

const Format &Document::saveFormat(const Content &content, const QString &path) const
{
    const QString extension = QFileInfo(withoutGzipSuffix(path)).suffix().toLower();
    const auto named = std::ranges::find_if(m_kind.formats, [&](const Format &one) {
        return one.has(Ability::Everything) && one.extensions.contains(extension);
    });
    if (named != m_kind.formats.end())
        return *named;
    const Format *own = findFormat(m_kind, m_origin.format);
    // The kind's usual format is the only one that a document can outgrow.
    return own && own->has(Ability::Everything) && own != &m_kind.formats.first() ? *own : content.nativeFormat();
}

void Document::adoptFile(const QString &path, const Format &format, const EncodedText &text)
{
    const QFileInfo file(path);
    m_host = nullptr;
    m_undoStack.setClean();
    setOrigin({file.fileName(), file.absoluteFilePath(), format.name, text.encoding, text.bytes});
}

QString Document::shownThemeName() const
{
    return themeName().isEmpty() ? Defaults::current().theme : themeName();
}

Theme Document::theme() const
{
    return ThemeLibrary::instance().theme(shownThemeName());
}

} // namespace stonecell

#include "moc_Document.cpp"
