#include "core/go/formats/Sgf.h"

#include "core/base/Limits.h"
#include "core/go/Markup.h"
#include "core/go/Position.h"
#include "core/go/Record.h"
#include "core/go/Values.h"
#include "core/go/formats/SgfCheck.h"
#include "core/go/formats/SgfRoots.h"

#include <QSet>

namespace stonecell::go {
namespace {

/// The value with a backslash before each "]" that lacks one.
QString escapeBrackets(QStringView value)
{
    if (!value.contains(u']'))
        return value.toString();
    QString escaped;
    for (qsizetype at = 0; at < value.size(); ++at) {
        if (value[at] == u']')
            escaped += u'\\';
        else if (value[at] == u'\\' && at + 1 < value.size())
            escaped += value[at++];
        escaped += value[at];
    }
    return escaped;
}

/// How many more ")" than "(" the text has outside its values.
qsizetype spareClosings(QStringView text)
{
    qsizetype spare = 0;
    bool isInValue = false;
    for (qsizetype at = 0; at < text.size(); at += isInValue && text[at] == u'\\' ? 2 : 1) {
        isInValue = isInValue ? text[at] != u']' : text[at] == u'[';
        spare += isInValue ? 0 : (text[at] == u')') - (text[at] == u'(');
    }
    return spare;
}

/// The properties of a node that has only a move, such as "B[dd]". All such nodes of a thread share them.
const QList<Property> &bareMove(QStringView written, QPoint point)
{
    thread_local std::vector<QList<Property>> known(size_t(2) * limits::goBoardSide * limits::goBoardSide);
    QList<Property> &properties = known[2 * (point.y() * limits::goBoardSide + point.x()) + int(written[0] == u'W')];
    if (properties.isEmpty())
        properties = {{written.first(1).toString(), {written.sliced(2, 2).toString()}}};
    return properties;
}

class SgfParser
{
public:
    SgfParser(QStringView text, Warnings &warnings, const Job &job)
        : m_text(text), m_locator(text), m_warnings(warnings), m_job(job)
    {}

    Result<QList<GameTree>> read();

private:
    struct Value
    {
        QString id;
        QString text;
        qsizetype offset = 0;
        bool isOnMainLine = true;
    };

    Result<GameTree> readGame();
    qsizetype nextRoot(qsizetype from);
    Result<void> readTree();
    void closeBranch();
    Result<void> startNode();
    bool readPlainMove();
    Result<void> readProperty(qsizetype idLength);
    Result<void> skipStrayText();
    void checkValues();
    qsizetype findValueEnd(qsizetype open, bool isText);
    bool startsNode(qsizetype from, qsizetype bracket) const;
    bool closesValue(qsizetype bracket, bool isWithinBrackets) const;
    bool continuesAfterLastBracket();
    void remark(const QString &message, qsizetype offset);
    void spoil(const QString &message, qsizetype offset);
    tl::unexpected<Diagnostic> fail(const QString &message, qsizetype offset);

    QStringView m_text;
    QString m_searchable; ///< a copy, once a game has had to be skipped
    Locator m_locator;
    Warnings &m_warnings;
    const Job &m_job;
    qsizetype m_at = 0;
    qsizetype m_nodeCount = 0;
    std::pair<qsizetype, qsizetype> m_searched{0, -1}; ///< from where the last search for a root began to what it found
    bool m_hasUnclosedGame = false;
    std::optional<qsizetype> m_spareClosings;
    QSet<QString> m_ids; ///< so that a million moves share two strings

    GameTree m_tree;
    Warnings m_gameWarnings;           ///< They count only if the game can be read.
    std::optional<Diagnostic> m_fault; ///< why it cannot, though its end can still be found
    bool m_isOnMainLine = true;
    NodeId m_tip = noNode;        ///< the parent of the next node
    QList<NodeId> m_lastChildren; ///< of each node
    QList<NodeId> m_openBranches; ///< the tips to return to
    bool m_isInNode = false;
    QList<Value> m_unchecked; ///< They wait for the end of their node, since SZ may come last.
    QSize m_boardSize;
};

Result<QList<GameTree>> SgfParser::read()
{
    QList<GameTree> games;
    for (;;) {
        const qsizetype start = findTree(m_text, m_at);
        const qsizetype stray = afterSpace(m_text, m_at);
        if (stray < (start < 0 ? m_text.size() : start) && (start >= 0 || !games.isEmpty()))
            m_warnings.add(Tr::tr("text outside the game record is ignored"), m_locator.at(stray));
        if (start < 0)
            break;
        m_at = start;
        const Result<GameTree> game = readGame();
        if (!game)
            return failure(game);
        games.append(*game);
    }
    if (games.isEmpty())
        return fail(Tr::tr("there is no game record here: SGF starts with \"(;\""), afterSpace(m_text, 0));
    return games;
}

/// Fails only for what ends the whole file: its limit of nodes, or Cancel.
Result<GameTree> SgfParser::readGame()
{
    const qsizetype start = m_at;
    const QStringView whole = m_text;
    const qsizetype nodesBefore = m_nodeCount;
    // A game that is never closed would take the next for a variation. After one such, each ends where the next begins.
    Result<void> read = m_hasUnclosedGame ? Result<void>() : readTree();
    if (m_hasUnclosedGame) {
        m_at = start;
        m_nodeCount = nodesBefore;
        const auto opensGame = [whole](qsizetype at) { // Some programs repeat the size in a variation.
            return whole[at - 1] == u'\n' || whole[at - 1] == u')' || whole.mid(at, 80).contains(u"GM[")
                   || whole.mid(at, 80).contains(u"FF[");
        };
        qsizetype end = nextRoot(start + 1);
        while (end < whole.size() && !opensGame(end))
            end = nextRoot(end + 1);
        m_text = whole.first(end);
        read = readTree();
        m_text = whole;
    }
    if (!read && (m_nodeCount > limits::goNodes || m_job.isCancelled()))
        return failure(read);
    if (!read)
        m_at = nextRoot(start + 1);
    if (!read || m_fault)
        return standInFor({m_fault ? *m_fault : read.error(), m_text.sliced(start, m_at - start).trimmed().toString()});

    if (const QString change = modernizeSgf(m_tree); !change.isEmpty())
        remark(change, start);
    m_warnings.adopt(m_gameWarnings, std::identity());
    return m_tree;
}

qsizetype SgfParser::nextRoot(qsizetype from)
{
    if (from >= m_searched.first && from <= m_searched.second)
        return m_searched.second;
    if (m_searchable.isNull())
        m_searchable = m_text.toString();
    const QRegularExpressionMatch match = rootPattern().match(m_searchable, from, QRegularExpression::NormalMatch,
                                                              QRegularExpression::DontCheckSubjectStringMatchOption);
    m_searched = {from, match.hasMatch() ? match.capturedStart() : m_text.size()};
    return m_searched.second;
}

Result<void> SgfParser::readTree()
{
    m_tree = {};
    m_gameWarnings = {};
    m_fault.reset();
    m_isOnMainLine = true;
    m_openBranches.clear();
    m_unchecked.clear();
    m_tip = noNode;
    m_lastChildren.clear();
    m_boardSize = {};
    Result<void> result;
    do {
        m_at = afterSpace(m_text, m_at);
        const char16_t next = unitAt(m_text, m_at);
        if (m_at == m_text.size()) {
            remark(Tr::tr("the record ends without its closing \")\", so it may have been cut short"), m_at);
            m_openBranches.clear();
            m_hasUnclosedGame = true;
        } else if (next == u'(') {
            m_openBranches.append(m_tip);
            m_isInNode = false;
            ++m_at;
        } else if (next == u')') {
            closeBranch();
        } else if (next == u';') {
            result = startNode();
            ++m_at;
        } else if (readPlainMove()) {
            continue;
        } else if (const qsizetype length = idLength(m_text, m_at)) {
            result = readProperty(length);
        } else {
            result = skipStrayText();
        }
    } while (result && !m_openBranches.isEmpty());
    checkValues();
    return result;
}

void SgfParser::closeBranch()
{
    ++m_at;
    m_isInNode = false;
    if (m_openBranches.size() == 1 && continuesAfterLastBracket()) {
        remark(Tr::tr("this \")\" would close the record before its last moves, and is ignored"), m_at - 1);
        return;
    }
    m_isOnMainLine = m_isOnMainLine && m_tip == m_openBranches.last();
    m_tip = m_openBranches.takeLast();
}

bool SgfParser::continuesAfterLastBracket()
{
    qsizetype next = afterSpace(m_text, m_at);
    const bool opensTree = unitAt(m_text, next) == u'(';
    next = afterSpace(m_text, next + opensTree);
    const qsizetype id = afterSpace(m_text, next + 1);
    if (unitAt(m_text, next) != u';' || idLength(m_text, id) == 0)
        return false;
    if (!opensTree)
        return true;
    // A tree that starts with a move may be a second game, but is a variation if the file has a ")" to spare.
    if (idLength(m_text, id) != 1 || (m_text[id] != u'B' && m_text[id] != u'W'))
        return false;
    if (!m_spareClosings)
        m_spareClosings = spareClosings(m_text.sliced(m_at));
    return (*m_spareClosings)-- > 0;
}

Result<void> SgfParser::startNode()
{
    constexpr qsizetype nodesBetweenReports = 64;
    if (m_nodeCount % nodesBetweenReports == 0) {
        if (const Result<void> goesOn = m_job.advance(m_at, m_text.size()); !goesOn)
            return failure(goesOn);
    }
    checkValues();
    if (++m_nodeCount > limits::goNodes)
        return fail(Tr::tr("the file has more than the limit of %L1 nodes").arg(limits::goNodes), m_at);
    if (m_lastChildren.isEmpty()) {
        m_tip = rootNode;
    } else {
        const NodeId parent = m_tip == noNode ? rootNode : m_tip;
        m_tip = m_lastChildren[parent] = m_tree.addChild(parent, m_lastChildren[parent]);
    }
    m_lastChildren.append(noNode);
    m_isInNode = true;
    return {};
}

/// Most of a record is moves that open their node and have nothing to remark on. The first two nodes may set the size.
bool SgfParser::readPlainMove()
{
    constexpr qsizetype length = QStringView(u"B[dd]").size();
    const QStringView written = m_text.mid(m_at, length);
    if (!m_isInNode || m_tip <= rootNode + 1 || written.size() < length || (written[0] != u'B' && written[0] != u'W')
        || written[1] != u'[' || written.last() != u']' || !m_tree.node(m_tip).properties.isEmpty())
        return false;
    const std::optional<QPoint> point = readPoint(written.sliced(2, 2));
    if (!point || point->x() >= m_boardSize.width() || point->y() >= m_boardSize.height()
        || unitAt(m_text, afterSpace(m_text, m_at + length)) == u'[')
        return false;
    m_tree.edit(m_tip).properties = bareMove(written, *point);
    m_at += length;
    return true;
}

Result<void> SgfParser::readProperty(qsizetype idLength)
{
    // Old files spell ids out, and only the capitals count: SiZe is SZ.
    QString id = m_text.sliced(m_at, idLength).toString();
    id.removeIf([](QChar letter) { return letter.isLower(); });
    id = *m_ids.insert(id);

    const bool isMove = id == u"B" || id == u"W";
    if (!m_isInNode || (isMove && hasMove(m_tree.node(m_tip)))) {
        remark(Tr::tr("a \";\" is missing before %1").arg(id), m_at);
        if (Result<void> started = startNode(); !started)
            return started;
    }

    const qsizetype start = m_at;
    if (m_tree.node(m_tip).properties.size() > limits::goProperties)
        return fail(Tr::tr("this node has more than the limit of %L1 properties").arg(limits::goProperties), start);
    QStringList values = m_tree.node(m_tip).values(id); // A repeated property adds to the first.
    m_tree.edit(m_tip).remove(id);
    for (m_at = afterSpace(m_text, m_at + idLength); unitAt(m_text, m_at) == u'['; m_at = afterSpace(m_text, m_at)) {
        const qsizetype end = findValueEnd(m_at, !isMove && !isPointList(id));
        // A record that is quoted within a value has its brackets escaped, so one that does not is the next game.
        if (end < 0 || (m_text.sliced(m_at, end - m_at).contains(u"\n(;") && nextRoot(m_at) < end))
            return fail(Tr::tr("this value of %1 is never closed with \"]\"").arg(id), m_at);
        values.append(escapeBrackets(m_text.sliced(m_at + 1, end - m_at - 1)));
        m_unchecked.append({id, values.last(), values.size() == 1 ? start : m_at, m_isOnMainLine});
        m_at = end + 1;
    }
    if (isMove && values.size() > 1) {
        const QString message = Tr::tr("a move has one point, but this one has %1").arg(values.size());
        m_isOnMainLine ? spoil(message, start) : remark(message, start);
    }
    if (id == u"SZ" && m_tree.size() == 2 && m_tip != rootNode && !m_tree.root().has(id)) {
        remark(Tr::tr("the size belongs in the first node, and is moved there"), start);
        m_tree.edit(rootNode).set(id, values);
        m_boardSize = {};
    } else {
        m_tree.edit(m_tip).properties.append({id, values});
    }
    return {};
}

/// Some programs leave "]" unescaped in text, so there a bracket closes the value only if SGF follows it.
qsizetype SgfParser::findValueEnd(qsizetype open, bool isText)
{
    qsizetype first = -1;
    int depth = 0;
    for (qsizetype at = open + 1; at < m_text.size(); ++at) {
        if (m_text[at] == u'\\') {
            depth -= depth > 0 && unitAt(m_text, at + 1) == u']';
            ++at;
        } else if (m_text[at] == u'[') {
            if (first >= 0 && depth == 0 && startsNode(first + 1, at))
                return first; // What followed it was stray text, and the record has gone on.
            ++depth;
        } else if (m_text[at] == u']') {
            if (!isText || closesValue(at, depth > 0)) {
                if (first >= 0)
                    remark(Tr::tr("this \"]\" is read as part of the text, though it lacks its backslash"), first);
                return at;
            }
            first = first < 0 ? at : first;
            depth -= depth > 0;
        }
    }
    return first;
}

/// Whether the "[" at `bracket` opens a value of a new node, such as ";B[", that starts at or after `from`.
bool SgfParser::startsNode(qsizetype from, qsizetype bracket) const
{
    qsizetype id = bracket;
    while (id > from && isUpper(m_text[id - 1].unicode()))
        --id;
    return id < bracket && m_text.sliced(from, id - from).trimmed().endsWith(u';');
}

bool SgfParser::closesValue(qsizetype bracket, bool isWithinBrackets) const
{
    qsizetype next = afterSpace(m_text, bracket + 1);
    if (unitAt(m_text, next) == u'[')
        return true;
    bool hasClosedBranch = false;
    while (next < m_text.size() && QStringView(u"();,").contains(m_text[next])) {
        hasClosedBranch = hasClosedBranch || m_text[next] == u')';
        next = afterSpace(m_text, next + 1);
    }
    return next == m_text.size() || idLength(m_text, next) > 0 || (hasClosedBranch && !isWithinBrackets);
}

/// Text between properties can be passed over, unless it has brackets and so may be a move of the main line.
Result<void> SgfParser::skipStrayText()
{
    const qsizetype start = m_at;
    do {
        if (m_isOnMainLine && (m_text[m_at] == u'[' || m_text[m_at] == u']')) {
            return fail(Tr::tr("expected a property, such as B[dd], but found %1").arg(quoted(m_text.sliced(start))),
                        start);
        }
        ++m_at;
    } while (m_at < m_text.size() && !QStringView(u"();").contains(m_text[m_at])
             && (isLetter(m_text[m_at - 1].unicode()) || idLength(m_text, m_at) == 0));
    m_gameWarnings.add(Tr::tr("the stray text %1 is ignored").arg(quoted(m_text.sliced(start, m_at - start).trimmed())),
                       m_gameWarnings.isFull() ? Location() : m_locator.at(start));
    return {};
}

void SgfParser::checkValues()
{
    if (m_unchecked.isEmpty())
        return;
    if (!m_boardSize.isValid())
        m_boardSize = BoardSettings::of(m_tree).size;
    // An unknown game explains every other fault, and a bad size most of them.
    std::ranges::stable_partition(m_unchecked, [](const Value &value) { return value.id == u"SZ"; });
    for (const Value &value : std::as_const(m_unchecked)) {
        if (value.id == u"GM" && value.text.trimmed().toInt() > 1)
            spoil(Tr::tr("this is not a record of Go: it has GM[%1]").arg(value.text.trimmed()), value.offset);
    }
    for (const Value &value : std::as_const(m_unchecked)) {
        const std::optional<SgfFault> fault = m_fault ? std::nullopt : checkSgfValue(value.id, value.text, m_boardSize);
        if (!fault)
            continue;
        if (!fault->isFatal)
            remark(fault->message, value.offset);
        else if (value.isOnMainLine)
            spoil(fault->message, value.offset);
        else
            remark(Tr::tr("in a variation, %1; it is kept, but not played").arg(fault->message), value.offset);
    }
    m_unchecked.clear();
}

void SgfParser::remark(const QString &message, qsizetype offset)
{
    if (!m_gameWarnings.isFull())
        m_gameWarnings.remark(message, m_locator.at(offset));
}

void SgfParser::spoil(const QString &message, qsizetype offset)
{
    if (!m_fault)
        m_fault = {message, m_locator.at(offset)};
}

tl::unexpected<Diagnostic> SgfParser::fail(const QString &message, qsizetype offset)
{
    return failure(message, m_locator.at(offset));
}

} // namespace

Result<QList<GameTree>> readSgf(QStringView text, Warnings &warnings, const Job &job)
{
    return SgfParser(text, warnings, job).read();
}

} // namespace stonecell::go
