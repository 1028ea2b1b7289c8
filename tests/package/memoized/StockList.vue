<template>
  <main>
    <input v-model="draft" @keyup.enter="add" />
    <output>{{ draft }}</output>
    <note-card name="total">{{ rows.length }} in stock</note-card>
    <button @click="rows.reverse()">Reverse</button>
    <ul>
      <li v-for="(row, index) in rows" :key="row.id" :class="{ chosen: row.id === chosen }">
        <note-card :name="row.name">
          <b @click="chosen = row.id">{{ row.name }}</b>
          <i v-if="row.id === chosen">chosen</i>
        </note-card>
        <button @click="rows.splice(index, 1)">Remove</button>
      </li>
    </ul>
  </main>
</template>

<script>
import NoteCard from './NoteCard.vue'

export default {
  components: { NoteCard },
  data: () => ({ draft: '', chosen: null, rows: ['tea', 'rice', 'salt'].map(name => ({ id: name, name })) }),
  methods: {
    add() {
      this.rows.push({ id: this.draft, name: this.draft })
      this.draft = ''
    },
  },
}
</script>

<style scoped>
.chosen b {
  color: green;
}
</style>
