#include "core/go/formats/Latex.h"

#include "core/go/Coordinates.h"
#include "core/go/Notes.h"

namespace stonecell::go {
namespace {

QString paragraphs(const QList<Paragraph> &all)
{
    QString text;
    for (const Paragraph &paragraph : all) {
        QStringList lines;
        for (const QString &line : paragraph.text.split(u'\n', Qt::SkipEmptyParts))
            lines.append(escapeLatex(line));
        const QString lead =
            paragraph.lead.isEmpty() ? QString() : u"\\textbf{%1}\\enspace{}"_s.arg(escapeLatex(paragraph.lead));
        text += u"\\noindent %1%2\\par\\smallskip\n"_s.arg(lead, lines.join(u"\\newline\n"));
    }
    return text;
}

QString heading(const Heading &words)
{
    return u"\\section*{%1}\n%2"_s.arg(escapeLatex(words.title),
                                       words.details.isEmpty() ? QString()
                                                               : paragraphs({{.text = words.details.join(u" · ")}}));
}

Result<QString> figure(const PagePart &part, const LatexPackage &package, Warnings &warnings)
{
    Diagram diagram = part.diagram;
    return package.draw(diagram, warnings).map([&](const QString &board) {
        QString words;
        if (!diagram.caption.isEmpty())
            words += u"\\par\\textbf{%1}\n"_s.arg(escapeLatex(diagram.caption));
        if (const QStringList notes = notesOf(diagram); !notes.isEmpty())
            words += u"\\par{\\small %1\\par}\n"_s.arg(escapeLatex(notes.join(u"; ")));
        // The minipage keeps the caption with its board.
        return u"\\begin{center}\\begin{minipage}{\\linewidth}\\centering\n%1\\par\\medskip\n%2"
               u"\\end{minipage}\\end{center}\n%3\n"_s.arg(board, words, paragraphs(part.commentary));
    });
}

/// What LaTeX's usual fonts have: Latin letters, dashes, quotation marks and the like.
bool isLatin(QChar character)
{
    return character.unicode() < 0x180 || QStringView(u"–—‘’‚“”„•…€").contains(character);
}

/// Where a side of the view starts on a side of the board.
int startOn(int side, int length, bool hasFirstEdge, bool hasLastEdge)
{
    if (hasFirstEdge)
        return 0;
    return hasLastEdge ? side - length : (side - length) / 2;
}

} // namespace

Result<QString> writeLatex(const LatexArticle &article, const LatexPackage &package, bool isFragment,
                           Warnings &warnings)
{
    QString body = isFragment && article.isTitledByUser ? heading({article.title}) : QString();
    QString answers;
    for (const PagePart &part : article.parts) {
        const Result<QString> text = figure(part, package, warnings);
        if (!text)
            return failure(text);
        (part.role == FigureRole::Answer ? answers : body) +=
            (part.heading ? heading(*part.heading) : QString()) + *text;
    }
    if (!answers.isEmpty())
        body += u"\\clearpage\n\\section*{%1}\n%2"_s.arg(escapeLatex(Tr::tr("Answers")), answers);
    if (!isFragment) {
        body =
            u"\\documentclass{article}\n\\usepackage[margin=2cm]{geometry}\n\\usepackage{iftex}\n"
            u"\\ifPDFTeX\\usepackage[T1]{fontenc}\\else\\usepackage{fontspec}\\fi\n%1\n\\begin{document}\n"
            u"\\begin{center}\n{\\Large\\bfseries %2\\par}\\smallskip\n%3\n\\end{center}\\bigskip\n%4\n%5\\end{document}\n"_s
                .arg(package.preamble, escapeLatex(article.title), escapeLatex(article.details.join(u" · ")),
                     paragraphs(article.introduction), body);
    }
    if (const auto other = std::ranges::find_if_not(std::as_const(body), isLatin); other != body.cend()) {
        const QString example = body.sliced(other - body.cbegin()).left(other->isHighSurrogate() ? 2 : 1);
        warnings.add(Tr::tr("the text has characters such as %1, so compile it with xelatex and choose a font that has "
                            "them with \\setmainfont")
                         .arg(quoted(example)));
    }
    return body;
}

QString escapeLatex(const QString &text)
{
    static const QHash<QChar, QString> commands{{u'\\', u"\\textbackslash{}"_s}, {u'^', u"\\textasciicircum{}"_s},
                                                {u'~', u"\\textasciitilde{}"_s}, {u'`', u"\\textasciigrave{}"_s},
                                                {u'<', u"\\textless{}"_s},       {u'>', u"\\textgreater{}"_s},
                                                {u'|', u"\\textbar{}"_s},        {u'"', u"\\textquotedbl{}"_s}};
    QString escaped;
    for (const QChar character : text) {
        if (commands.contains(character))
            escaped += commands[character];
        else if (QStringView(u"#$%&_{}").contains(character))
            escaped += QChar(u'\\') + QString(character);
        else if (character == u'[' || character == u']') // could open or close an optional argument
            escaped += u"{%1}"_s.arg(character);
        else if (QStringView(u"-',").contains(character) && escaped.endsWith(character)) // would make a ligature
            escaped += u"{}"_s + character;
        else if (character.isSpace())
            escaped += character == QChar::Nbsp ? u'~' : u' ';
        else if (character.category() != QChar::Other_Control)
            escaped += character;
    }
    return escaped;
}

Result<SquareBoard> SquareBoard::around(const Diagram &diagram, int largest, const QString &package, Warnings &warnings)
{
    const QRect board = diagram.board();
    if (board.width() == board.height() && board.width() > 1 && board.width() <= largest && !diagram.openEdges)
        return SquareBoard{board.width(), {}, true};

    const QRect view = diagram.view;
    const int longer = std::max(view.width(), view.height());
    if (longer > largest) {
        return failure(Tr::tr("%1 draws at most %2 lines a side, and this diagram has %3 by %4; crop it")
                           .arg(package)
                           .arg(largest)
                           .arg(view.width())
                           .arg(view.height()));
    }
    const Qt::Edges edges = diagram.edges();
    const bool spansWidth = edges.testFlags(Qt::LeftEdge | Qt::RightEdge) && view.width() == longer;
    const bool spansHeight = edges.testFlags(Qt::TopEdge | Qt::BottomEdge) && view.height() == longer;
    const int side = std::clamp(spansWidth || spansHeight ? longer : longer + 2, 2, largest);
    const QPoint corner(startOn(side, view.width(), edges & Qt::LeftEdge, edges & Qt::RightEdge),
                        startOn(side, view.height(), edges & Qt::TopEdge, edges & Qt::BottomEdge));
    if (sidesReached({0, 0, side, side}, {corner, view.size()}) != edges)
        warnings.add(Tr::tr("%1 has only square boards, so not every edge is drawn as it should be").arg(package));
    return SquareBoard{side, corner - view.topLeft()};
}

QString SquareBoard::columnLetter(QPoint point) const
{
    return columnName(column(point) - 1).toLower();
}

} // namespace stonecell::go
