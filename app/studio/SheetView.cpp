#include "app/studio/SheetView.h"

#include "app/paint/ShapePainter.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace stonecell {
namespace {

/// What is still open at the end of a line.
enum State { InBraces = 1, InValue = 2, InComment = 4 };

} // namespace

/// Colours a style sheet as it is typed, however broken it is.
class SheetHighlighter final : public QSyntaxHighlighter
{
public:
    explicit SheetHighlighter(SourceView *view) : QSyntaxHighlighter(view), m_view(*view) {}

protected:
    void highlightBlock(const QString &text) override;

private:
    enum class Role { Comment, Selector, Property, Variable, Literal };

    void mark(const QRegularExpressionMatch &match, Role role);
    void markValue(const QRegularExpressionMatch &match);

    const SourceView &m_view;
};

void SheetHighlighter::highlightBlock(const QString &text)
{
    static const QRegularExpression commentEnd(uR"(.*?\*/|.+)"_s);
    static const QRegularExpression lexeme(uR"(/\*|"[^"]*"?|'[^']*'?|[\w\-.#%@+]+|\S)"_s);
    int state = std::max(0, previousBlockState());
    if (state == 0 && QStringView(text).trimmed().startsWith(u'#')) {
        mark(commentEnd.match(text), Role::Comment);
        setCurrentBlockState(state);
        return;
    }
    for (qsizetype at = 0;;) {
        const QRegularExpressionMatch match = (state & InComment ? commentEnd : lexeme).match(text, at);
        if (!match.hasMatch())
            break;
        at = match.capturedEnd();
        const QStringView token = match.capturedView();
        if (state & InComment || token == u"/*") {
            mark(match, Role::Comment);
            state = token.endsWith(u"*/") ? state & ~InComment : state | InComment;
        } else if (token == u"{" || (token == u";" && state & InBraces)) {
            state = InBraces;
        } else if (token == u"}") {
            state = 0;
        } else if (token == u":" && state == InBraces) {
            state |= InValue;
        } else if (token.startsWith(u"--") || token.startsWith(u'@')) {
            mark(match, Role::Variable);
        } else if (state == InBraces) {
            mark(match, Role::Property);
        } else if (state == 0 && token.front().isLetter()) {
            mark(match, Role::Selector);
        } else {
            markValue(match);
        }
    }
    setCurrentBlockState(state);
}

void SheetHighlighter::mark(const QRegularExpressionMatch &match, Role role)
{
    constexpr std::array<QRgb, 5> onLight{0x6a7078, 0x8a2d8f, 0x1456b0, 0x9a4a00, 0x1a7240};
    constexpr std::array<QRgb, 5> onDark{0x969ca5, 0xe09be4, 0x86b8ff, 0xf0b070, 0x7fd6a0};
    setFormat(int(match.capturedStart()), int(match.capturedLength()),
              QColor((m_view.isDark() ? onDark : onLight)[int(role)]));
}

/// A colour is shown on itself.
void SheetHighlighter::markValue(const QRegularExpressionMatch &match)
{
    const QChar first = match.capturedView().front();
    if (const std::optional<Color> color = Color::parse(match.capturedView()); color && color->isVisible()) {
        const QColor swatch = toQColor(color->withAlpha(0xff));
        QTextCharFormat format;
        format.setBackground(swatch);
        format.setForeground(qGray(swatch.rgb()) > 120 ? Qt::black : Qt::white);
        setFormat(int(match.capturedStart()), int(match.capturedLength()), format);
    } else if (first.isDigit() || QStringView(u"\"'.-").contains(first)) {
        mark(match, Role::Literal);
    }
}

SheetView::SheetView() : m_highlighter(new SheetHighlighter(this))
{
    setObjectName(u"sheet"_s);
    setAccessibleName(Tr::tr("Style sheet"));
}

void SheetView::showFile(const QString &path, const QString &text)
{
    QTextDocument *&known = m_documents[path];
    if (!known) {
        known = new QTextDocument(text, this);
        known->setDocumentLayout(new QPlainTextDocumentLayout(known));
        known->setDefaultFont(font());
        known->clearUndoRedoStacks();
    }
    setMarks({});
    setDocument(known);
    m_highlighter->setDocument(known);
    if (toPlainText() != text)
        replaceText(text);
    placeGutter();
}

void SheetView::replaceText(const QString &text)
{
    const int position = textCursor().position();
    const int scrolled = verticalScrollBar()->value();
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(text);
    cursor.setPosition(std::min(position, cursor.position()));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

void SheetView::setMistake(Location location)
{
    setMarks(location.line > 0 ? QList{Mark{{.location = location}}} : QList<Mark>());
}

} // namespace stonecell
