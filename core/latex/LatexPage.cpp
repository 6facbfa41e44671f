#include "core/latex/LatexPage.h"

#include "core/base/Lists.h"

#include <QHash>

#include <span>

namespace stonecell {
namespace {

QString paragraphs(const QList<Paragraph> &all)
{
    QString text;
    for (const Paragraph &paragraph : all) {
        QString words;
        for (const TextRun &run : runsOf(paragraph)) {
            const QStringList lines = mapped(run.text.split(u'\n'), escapeLatex);
            const QString escaped = run.text == u"\u2002" ? u"\\enspace{}"_s : lines.join(u"\\newline\n");
            if (run.kind == TextRange::Strong || run.kind == TextRange::Emphasis)
                words += (run.kind == TextRange::Strong ? u"\\textbf{%1}"_s : u"\\emph{%1}"_s).arg(escaped);
            else
                words += escaped;
        }
        text += u"\\noindent %1\\par\\smallskip\n"_s.arg(words);
    }
    return text;
}

/// What LaTeX's usual fonts have: Latin letters, dashes, quotation marks and the like.
bool isLatin(QChar character)
{
    return character.unicode() < 0x180 || QStringView(u"–—‘’‚“”„•…€").contains(character);
}

class LatexWriter
{
public:
    LatexWriter(const LatexDrawer &draw, const Language &say) : m_draw(draw), m_say(say) {}

    QString operator()(std::span<const Block> blocks);
    QString operator()(const Heading &heading);
    QString operator()(const Prose &prose) { return paragraphs(prose.paragraphs) + u'\n'; }
    QString operator()(const Table &table);
    QString operator()(const Fold &fold);
    QString operator()(const Group &group) { return (*this)(group.blocks); }
    QString operator()(Figure figure);

    /// What the folds held, or the first error.
    const Result<QString> &appendix() const { return m_appendix; }

private:
    const LatexDrawer &m_draw;
    Language m_say;
    Result<QString> m_appendix;
};

QString LatexWriter::operator()(std::span<const Block> blocks)
{
    QString text;
    for (const Block &block : blocks)
        text += m_appendix ? std::visit(*this, block) : QString();
    return text;
}

QString LatexWriter::operator()(const Heading &heading)
{
    return u"\\section*{%1}\n%2"_s.arg(
        escapeLatex(heading.title),
        heading.details.isEmpty() ? QString() : paragraphs({{.text = heading.details.join(u" · ")}}));
}

QString LatexWriter::operator()(const Table &table)
{
    // The braces keep a star from the line break before.
    const auto row = [](const QStringList &cells) {
        return u"{}%1\\\\\n"_s.arg(mapped(cells, escapeLatex).join(u" & "));
    };
    const QString rows = row(table.header) + u"\\hline\n"_s + mapped(table.rows, row).join(QString());
    return u"\\begin{center}\\begin{tabular}{%1}\n%2\\end{tabular}\\end{center}\n"_s.arg(
        QString(table.header.size(), u'l'), rows);
}

QString LatexWriter::operator()(const Fold &fold)
{
    const QString text = (*this)(fold.blocks);
    if (m_appendix)
        *m_appendix +=
            (m_appendix->isEmpty() ? u"\\clearpage\n"_s + (*this)(Heading{fold.appendixTitle}) : QString()) + text;
    return {};
}

QString LatexWriter::operator()(Figure figure)
{
    const Result<QString> board = m_draw(figure);
    if (!board) {
        m_appendix = board;
        return {};
    }
    QString words;
    for (const QString &line : figure.caption.split(u'\n', Qt::SkipEmptyParts))
        words += u"\\par\\textbf{%1}\n"_s.arg(escapeLatex(line));
    if (!figure.notes.isEmpty())
        words += u"\\par{\\small %1\\par}\n"_s.arg(escapeLatex(figure.notes.join(m_say.semicolon())));
    // The minipage keeps the caption with its board.
    return u"\\begin{center}\\begin{minipage}{\\linewidth}\\centering\n%1\\par\\medskip\n%2"
           u"\\end{minipage}\\end{center}\n"_s.arg(*board, words);
}

} // namespace

Result<QString> latexPage(const Page &page, const QString &preamble, const LatexDrawer &draw, bool isFragment,
                          Warnings &warnings)
{
    LatexWriter write(draw, page.language);
    const bool skipsIntroduction =
        isFragment && !page.blocks.empty() && std::holds_alternative<Prose>(page.blocks.front());
    QString body = isFragment && page.isTitledByUser ? write(Heading{page.title}) : QString();
    body += write(std::span(page.blocks).subspan(skipsIntroduction));
    if (!write.appendix())
        return write.appendix();
    body += *write.appendix();
    if (!isFragment) {
        body =
            u"\\documentclass{article}\n\\usepackage[margin=2cm]{geometry}\n\\usepackage{iftex}\n"
            u"\\ifPDFTeX\\usepackage[T1]{fontenc}\\else\\usepackage{fontspec}\\fi\n%1\n\\begin{document}\n"
            u"\\begin{center}\n{\\Large\\bfseries %2\\par}\\smallskip\n%3\n\\end{center}\\bigskip\n%4\\end{document}\n"_s
                .arg(preamble, escapeLatex(page.title), escapeLatex(page.details.join(u" · ")), body);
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

} // namespace stonecell
