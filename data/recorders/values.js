// JavaScript's values as a recording's text, which core/inside/value.h describes. No getter of the program's is run.
"use strict";

const EventEmitter = require("events");
const {types} = require("util");
const {change} = require("./recording.js");

const LONGEST_STRING = 40, LONGEST_ROW_OF_A_LIST = 4, MOST_FIELDS = 8, DEEPEST = 5, DEEPEST_NAME = 3;
const LEFT_OUT = "...";
const NAME = /^[A-Za-z_$#\u0080-\uffff][\w$\u0080-\uffff]*$/;

/** How much is kept of a table's sides, and of any other container. */
const kept = {extent: 0, length: 0};

/** @type {Set<string>} the variables in which null is an empty list */
const linkedLists = new Set();

/**
 * As they were last seen. Most steps change none, and comparing one is far quicker than writing it.
 * @type {WeakMap<object, {items: any[], parts: string[], text: string}>}
 */
const lists = new WeakMap();

/** @typedef {[string, any]} Field */

/** @type {(value: any) => boolean} */
const isList = value => Array.isArray(value) || types.isTypedArray(value);
/** @type {(value: any) => boolean} */
const isContainer = value => isList(value) || types.isSet(value) || types.isMap(value);
/** @type {(value: any) => boolean} */
const isRow = value => isList(value) && value.length > LONGEST_ROW_OF_A_LIST;
/** @type {(value: object) => boolean} */
const isPlain = value => [null, Object.prototype].includes(Object.getPrototypeOf(value));
/** @type {(value: any) => boolean} */
const isObject = value => typeof value === "object" && value !== null && value !== globalThis &&
    !types.isProxy(value) && Object.prototype.toString.call(value) === "[object Object]" &&
    !(value instanceof EventEmitter);

/** @type {(owner: object) => Field[]} */
function fieldsOf(owner) {
    /** @type {Field[]} */
    const fields = [];
    for (const name of Object.keys(owner).slice(0, kept.length)) {
        const property = Object.getOwnPropertyDescriptor(owner, name) || {};
        if ("value" in property && typeof property.value !== "function")
            fields.push([name, property.value]);
    }
    return fields;
}

/** @type {(owner: object, fields: Field[]) => boolean} */
const isDictionary = (owner, fields) => isPlain(owner) && (fields.length > MOST_FIELDS ||
    Object.keys(owner).length === 0 || fields.some(([name]) => !NAME.test(name)));

/**
 * The fields that hold another of its kind, as in a node of a linked list.
 * @type {(fields: Field[]) => Field[]}
 */
const linksIn = fields => fields.filter(([name, value]) => isObject(value) && fields.every(([own]) => own in value) &&
    NAME.test(name));

/** @type {(items: Iterable<any>) => any[]} */
function first(items) {
    const found = [];
    for (const item of items)
        if (found.push(item) === kept.length)
            break;
    return found;
}

/** @type {(value: any, depth: number, isInATable?: boolean) => string} */
const part = (value, depth, isInATable) =>
    value === undefined ? "null" : textOf(value, depth + 1, isInATable) || LEFT_OUT;

/** @type {(items: any[], depth: number, isInATable: boolean) => string} */
function listOf(items, depth, isInATable) {
    // A table that is counted from 1 may have anything for its first row.
    const isTable = isInATable || isRow(items[0]) || isRow(items[1]);
    const count = Math.min(items.length, isTable ? kept.extent : kept.length);
    const known = lists.get(items);
    const isSame = known !== undefined && known.items.length === count;
    const list = isSame ? known : {items: Array(count).fill(), parts: Array(count).fill("null"), text: ""};
    for (let i = 0; i < count; i++) {
        const item = items[i];
        if (item === list.items[i] && typeof item !== "object")
            continue;
        const text = part(item, depth, isTable);
        if (text !== list.parts[i])
            list.text = "";
        list.items[i] = item;
        list.parts[i] = text;
    }
    if (!isSame)
        lists.set(items, list);
    list.text = list.text || `[${list.parts.join()}]`;
    return list.text;
}

/** @type {(pairs: any[][], depth: number) => string} */
const map = (pairs, depth) => `{${pairs.map(([key, value]) => `${part(key, depth)}:${part(value, depth)}`).join()}}`;

/** @type {(owner: object, depth: number) => string | null} */
function object(owner, depth) {
    const fields = fieldsOf(owner);
    if (isDictionary(owner, fields))
        return map(fields.map(([key, value]) => [String(parseInt(key, 10)) === key ? Number(key) : key, value]), depth);
    const links = linksIn(fields);
    const texts = fields.filter(field => NAME.test(field[0]))
        .map(field => `${field[0]}=${links.includes(field) ? LEFT_OUT : part(field[1], depth)}`);
    return texts.length > 0 ? `(${texts.join()})` : null;
}

/**
 * Null for what is not data.
 * @type {(value: any, depth: number, isInATable?: boolean) => string | null}
 */
function textOf(value, depth, isInATable = false) {
    if (typeof value === "string")
        return JSON.stringify(value.slice(0, LONGEST_STRING));
    if (typeof value === "function" || typeof value === "symbol" || types.isProxy(value))
        return null;
    if (typeof value !== "object" || value === null)
        return String(value);
    if (depth > DEEPEST)
        return LEFT_OUT;
    if (isList(value))
        return listOf(value, depth, isInATable);
    if (types.isSet(value))
        return `{${first(Set.prototype.values.call(value)).map(item => part(item, depth)).join()}}`;
    if (types.isMap(value))
        return map(first(Map.prototype.entries.call(value)), depth);
    return isObject(value) ? object(value, depth) : null;
}

/**
 * A linked list that an object holds is a list of its nodes. The last one has null for its link.
 * @type {(value: any) => any}
 */
function unlinked(value) {
    const fields = isObject(value) ? fieldsOf(value) : [];
    const links = [...linksIn(fields), ...fields.filter(field => field[1] === null)];
    if (links.length !== 1 || isDictionary(value, fields))
        return value;
    const nodes = [];
    for (let node = value; isObject(node) && nodes.length < kept.length; node = node[links[0][0]])
        nodes.push(Object.fromEntries(fieldsOf(node).filter(([name]) => name !== links[0][0])));
    return nodes;
}

/**
 * Whether an object is better told field by field, like a solver or a queue, than as a record.
 * @type {(owner: object, fields: Field[]) => boolean}
 */
function isAHolder(owner, fields) {
    if (isDictionary(owner, fields) || linksIn(fields).length > 0)
        return false;
    const hasMethods = !isPlain(owner) && Object.getOwnPropertyNames(Object.getPrototypeOf(owner)).length > 1;
    return fields.some(([, value]) => isContainer(value) || hasMethods && typeof value === "object");
}

/** @type {(key: string, owner: object, depth?: number) => void} */
function reportFields(key, owner, depth = 0) {
    const fields = fieldsOf(owner), links = linksIn(fields);
    for (const [name, value] of fields.filter(field => NAME.test(field[0]) && !links.includes(field))) {
        const whole = `${key}.${name}`, shown = unlinked(value);
        if (!Object.is(shown, value))
            linkedLists.add(whole);
        report(whole, value === null && linkedLists.has(whole) ? [] : shown, depth + 1);
    }
}

/** @type {(key: string, value: any, depth?: number) => void} */
function report(key, value, depth = 0) {
    // The fields of a class are its static ones.
    if (depth < DEEPEST_NAME && (typeof value === "function" || isObject(value) && isAHolder(value, fieldsOf(value)))) {
        reportFields(key, value, depth);
        return;
    }
    const text = textOf(value, 0);
    if (text !== null)
        change(key, text);
}

module.exports = {isObject, kept, report, reportFields};
