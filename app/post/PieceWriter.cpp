#include "app/post/PieceWriter.h"

#include "app/post/DiagramWriter.h"
#include "core/post/PostImages.h"

#include <QFontDatabase>

#include <array>
#include <span>

namespace stonecell::post {
namespace {

class PieceWriter
{
public:
    explicit PieceWriter(const QList<PieceText::Filling> &fillings) : m_fillings(fillings) {}

    /// `space` is that above a paragraph, in ems.
    void addBlock(Typesetter &out, const TextNode &node, double space = 0.8) const;

private:
    using Kind = TextNode::Kind;

    void addBlocks(Typesetter &out, std::span<const TextNode> nodes, double space = 0.8) const;
    void addList(Typesetter &out, const TextNode &list) const;
    void addTable(Typesetter &out, const TextNode &table) const;
    void addAbreast(Typesetter &out, const TextNode &row) const;
    void addBeside(Typesetter &out, const TextNode &group) const;
    void addWords(Typesetter &out, const TextNode &node, QTextCharFormat format) const;

    const QList<PieceText::Filling> &m_fillings;
};

QTextCharFormat codeFormat(const Typesetter &out)
{
    QTextCharFormat format = out.sized(0.88);
    format.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    return format;
}

void PieceWriter::addBlocks(Typesetter &out, std::span<const TextNode> nodes, double space) const
{
    for (const TextNode &node : nodes)
        addBlock(out, node, space);
}

void PieceWriter::addBlock(Typesetter &out, const TextNode &node, double space) const
{
    constexpr std::array headingScales{1.8, 1.45, 1.22, 1.08, 1.0, 1.0, 1.0}; // The first is the title's.
    switch (node.kind) {
    case Kind::Paragraph: {
        const bool isPicture = node.children.size() == 1 && node.children.front().kind == Kind::Image;
        out.startParagraph(space, isPicture ? Qt::AlignHCenter : Qt::AlignLeading);
        return addWords(out, node, {});
    }
    case Kind::Heading:
        out.startParagraph(1.2);
        return addWords(out, node, out.sized(headingScales.at(node.number), QFont::Bold));
    case Kind::Cell: // Outside a table, it is a line beneath the title.
        out.startParagraph(0);
        return addWords(out, node, out.faint(1));
    case Kind::CodeBlock:
        out.startParagraph(space, Qt::AlignLeft, out.tint(16));
        return out.addWords(node.text, codeFormat(out));
    case Kind::Rule:
        return out.addRule();
    case Kind::Diagram:
        return writeDiagram(out, m_fillings[node.number], node.number);
    case Kind::Quote:
        return out.addQuote([&](Typesetter &inner) { addBlocks(inner, node.children); });
    case Kind::Bullets:
    case Kind::Numbers:
        return addList(out, node);
    case Kind::Footnote:
        return out.addItem(u"%1."_s.arg(node.number), [&] { addBlocks(out, node.children); });
    case Kind::Table:
        return addTable(out, node);
    case Kind::Abreast:
        return addAbreast(out, node);
    case Kind::Beside:
        return addBeside(out, node);
    default:
        return addBlocks(out, node.children);
    }
}

void PieceWriter::addList(Typesetter &out, const TextNode &list) const
{
    int number = list.number;
    for (const TextNode &item : list.children) {
        out.addItem(list.kind == Kind::Numbers ? u"%1."_s.arg(number++) : u"•"_s,
                    [&] { addBlocks(out, item.children, list.isTight ? 0.1 : 0.6); });
    }
}

void PieceWriter::addTable(Typesetter &out, const TextNode &table) const
{
    const std::vector<TextNode> &rows = table.children;
    const int columns = rows.empty() ? 0 : int(rows.front().children.size());
    out.addTable(int(rows.size()), columns, [&](Typesetter &inner, int row, int column) {
        if (const std::vector<TextNode> &cells = rows[row].children; column < std::ssize(cells)) {
            inner.startParagraph(0, cells[column].alignment);
            addWords(inner, cells[column], out.sized(1, row == 0 ? QFont::Bold : QFont::Normal));
        }
    });
}

/// The columns between them are gaps.
void PieceWriter::addAbreast(Typesetter &out, const TextNode &row) const
{
    const int count = int(row.children.size());
    QList<int> widths(2 * count - 1, out.em());
    for (qsizetype i = 0; i < widths.size(); i += 2)
        widths[i] = (out.room() - (count - 1) * out.em()) / count;
    out.addColumns(widths, [&](Typesetter &inner, int column) {
        if (column % 2 == 0)
            addBlock(inner, row.children[column / 2]);
    });
}

void PieceWriter::addBeside(Typesetter &out, const TextNode &group) const
{
    const TextNode &diagram = group.children.front();
    const int board =
        std::min(std::max(naturalWidth(m_fillings[diagram.number].drawing), 8 * out.em()), out.room() / 2);
    QList<int> widths{board, out.em(), out.room() - board - out.em()};
    const int boardColumn = group.alignment.testFlag(Qt::AlignRight) ? 2 : 0;
    std::swap(widths[0], widths[boardColumn]);
    out.addColumns(widths, [&](Typesetter &inner, int column) {
        if (column == boardColumn)
            addBlock(inner, diagram);
        else if (column != 1)
            addBlocks(inner, std::span(group.children).subspan(1));
    });
}

void PieceWriter::addWords(Typesetter &out, const TextNode &node, QTextCharFormat format) const
{
    const bool isRemote = node.kind == Kind::Image && isRemoteImage(node.address);
    if (node.kind == Kind::Stone || (node.kind == Kind::Image && !isRemote))
        return writeInline(out, m_fillings[node.number].drawing, node.number, node);

    QString text = node.text;
    if (node.kind == Kind::Link || node.kind == Kind::NoteMark || isRemote)
        format.setForeground(out.palette().color(QPalette::Active, QPalette::Link));
    if (node.kind == Kind::Emphasis) {
        format.setFontItalic(true);
    } else if (node.kind == Kind::Strong) {
        format.setFontWeight(QFont::Bold);
    } else if (node.kind == Kind::Struck) {
        format.setFontStrikeOut(true);
    } else if (node.kind == Kind::Code) {
        format.merge(codeFormat(out));
        format.setBackground(out.tint(16));
    } else if (node.kind == Kind::LineBreak) {
        text = u"\n"_s;
    } else if (node.kind == Kind::NoteMark) {
        format.setVerticalAlignment(QTextCharFormat::AlignSuperScript);
        text = QString::number(node.number);
    } else if (isRemote && text.isEmpty()) {
        text = node.address;
    }
    out.addWords(text, format);
    for (const TextNode &child : node.children)
        addWords(out, child, format);
}

} // namespace

void writePiece(PieceText &text, const TextNode &node, const QList<PieceText::Filling> &fillings, int width,
                const QPalette &palette)
{
    QTextCursor cursor(&text);
    cursor.beginEditBlock();
    Typesetter out(text, cursor, width, palette);
    PieceWriter(fillings).addBlock(out, node);
    cursor.endEditBlock();
}

} // namespace stonecell::post
