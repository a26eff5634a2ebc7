import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'
import { plain } from '../support/store.mjs'

const { require } = await loadModule()
const { PICTURES, cardFaces, roomFaces } = require('features/friends/faces.js')

test('by card, two players have different pictures, the same on both phones and in a rematch', () => {
  const pairs = new Set()
  for (let id = 5; id < 2 ** 32; id += 1024 * 9973) {
    const { own, friend } = cardFaces({ id, begunAs: 'black' })
    assert.notEqual(own, friend)
    assert.deepEqual(plain(cardFaces({ id, begunAs: 'white' })), { own: friend, friend: own })
    assert.deepEqual(plain(cardFaces({ id: id + 1, begunAs: 'white' })), { own, friend })
    pairs.add(`${own} ${friend}`)
  }
  assert.equal(pairs.size, PICTURES.length * (PICTURES.length - 1))
})

test('live, two players have different pictures whatever they sent, and keep them in a rematch', () => {
  const facesOf = (first, second, round) => roomFaces({ seats: { first, second }, round })
  for (let one = 0; one < 32; one += 1) {
    for (let other = 0; other < 32; other += 1) {
      const { first, second } = facesOf({ picture: one }, { picture: other }, 0)
      assert.notEqual(first, second)
      assert.deepEqual(plain(facesOf({ picture: other }, { picture: one }, 1)), {
        first: second,
        second: first,
      })
    }
  }
  assert.deepEqual(plain(facesOf(null, { picture: 1 }, 0)), { first: '', second: 'tiger' })
})
