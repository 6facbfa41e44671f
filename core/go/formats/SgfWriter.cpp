#include "core/go/formats/Sgf.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

namespace stonecell::go {
namespace {

class SgfWriter
{
public:
    void write(const GameTree &tree);
    QByteArray bytes() const { return m_text.toUtf8(); }

private:
    void writeNode(const Node &node);
    void breakLine();

    QString m_text;
    qsizetype m_lineStart = 0;
};

/// The root, led by the properties that tell other programs how to read the file.
Node rootWithHeader(const GameTree &tree)
{
    const QList<Property> header{{u"FF"_s, {u"4"_s}}, {u"GM"_s, {u"1"_s}}, {u"CA"_s, {u"UTF-8"_s}}};
    Node root = tree.root();
    for (const Property &property : header)
        root.remove(property.id);
    root.properties = header + root.properties;
    return root;
}

void SgfWriter::write(const GameTree &tree)
{
    if (tree.unread && !tree.unread->text.isEmpty()) {
        static const QRegularExpression encoding(uR"((?<=[\];\s])CA\s*\[[^\]\\]*\])"_s);
        m_text += QString(tree.unread->text).replace(encoding, u"CA[UTF-8]"_s);
        breakLine();
        return;
    }
    const auto isBranch = [&tree](NodeId id) { return id == rootNode || tree.hasSiblings(id); };
    NodeId id = rootNode;
    while (id != noNode) {
        if (isBranch(id)) {
            breakLine();
            m_text += u'(';
        }
        writeNode(id == rootNode ? rootWithHeader(tree) : tree.node(id));
        if (id == rootNode && tree.root().firstChild != noNode)
            breakLine();

        NodeId next = tree.node(id).firstChild;
        for (; next == noNode && id != noNode; id = tree.node(id).parent) {
            if (isBranch(id))
                m_text += u')';
            next = tree.node(id).nextSibling;
        }
        id = next;
    }
    breakLine();
}

void SgfWriter::writeNode(const Node &node)
{
    constexpr qsizetype lineLength = 72;
    const auto breakLongLine = [this] {
        if (m_text.size() - m_lineStart >= lineLength)
            breakLine();
    };
    breakLongLine();
    m_text += u';';
    for (const Property &property : node.properties) {
        if (!m_text.endsWith(u';'))
            breakLongLine();
        m_text += property.id;
        for (const QString &value : property.values) {
            if (m_text.endsWith(u']'))
                breakLongLine();
            m_text.append(u'[').append(value).append(u']');
        }
    }
}

void SgfWriter::breakLine()
{
    if (m_text.size() > m_lineStart)
        m_text += u'\n';
    m_lineStart = m_text.size();
}

} // namespace

QByteArray writeSgf(const QList<GameTree> &games)
{
    SgfWriter writer;
    for (const GameTree &game : games)
        writer.write(game);
    return writer.bytes();
}

} // namespace stonecell::go
