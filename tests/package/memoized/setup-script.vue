<script setup>
import { ref } from 'vue'

import NoteCard from './NoteCard.vue'

const draft = ref('')
const chosen = ref(null)
const rows = ref(['tea', 'rice', 'salt'].map(name => ({ id: name, name })))

function add() {
  rows.value.push({ id: draft.value, name: draft.value })
  draft.value = ''
}
</script>
